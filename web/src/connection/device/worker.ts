import { expose } from "comlink";
import type { loadPyodide } from "pyodide";
import { Downloads } from "./downloads.ts";
import type { Role, Runtime } from "./runtime.ts";

const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const NO_WASM = "This browser, or this site’s security policy, does not allow WebAssembly.";
const NO_DOWNLOAD = "The games could not be downloaded. Check the connection.";
const NO_START = "The games could not be started in this browser.";
const LARGE: Role[] = ["wasm", "library", "rumpus"];

const realFetch = self.fetch;
/** `rumpus.browser.Host`. */
let host: {
  answer: (request: string, now: number) => string;
  add_pack: (name: string, text: string, currentFor: string) => boolean;
  tally: (finishes: string, date: string) => string;
};
let browser: { Host: () => typeof host; score_stone_age: (pad: string) => string };

const api = {
  /** `report` is told what fraction has been downloaded. An error's message is for players. */
  async start(runtime: Runtime, base: string, report: (fraction: number) => void): Promise<void> {
    await explained(NO_WASM, async () => WebAssembly.compile(EMPTY_WASM));
    const address = (role: Role) => new URL(runtime.files[role].path, base).href;
    const sizes = new Map(LARGE.map((role) => [address(role), runtime.files[role].size]));
    const downloads = new Downloads(sizes, report);
    // Pyodide fetches by itself, shows no progress, and hangs if that fails. So it is handed ours.
    self.fetch = (wanted) => downloads.response(String(wanted));

    const boot = async () => {
      const [loader, glue] = await explained(NO_DOWNLOAD, () =>
        Promise.all([
          import(/* @vite-ignore */ address("loader")),
          import(/* @vite-ignore */ address("glue")),
        ]),
      );
      const options: Parameters<typeof loadPyodide>[0] = {
        indexURL: new URL(".", address("wasm")).href,
        stdLibURL: address("library"),
        createPyodideModule: glue.default,
        lockFileContents: runtime.lock,
        env: { PYTHONPATH: "/rumpus.zip" },
        async fsInit(disk) {
          const archive = await (await downloads.response(address("rumpus"))).arrayBuffer();
          disk.writeFile("/rumpus.zip", new Uint8Array(archive));
        },
      };
      await explained(NO_START, async () => {
        browser = (await loader.loadPyodide(options)).pyimport("rumpus.browser");
        host = browser.Host();
      });
    };
    await Promise.all([explained(NO_DOWNLOAD, () => downloads.finished), boot()]);
    self.fetch = realFetch;
    // Plain HTTP has no caches, and a full disk has no room. Neither stops a game.
    await downloads.keep(base).catch(() => {});
  },

  answer: (request: string, now: number) => host.answer(request, now),
  addPack: (name: string, text: string, game: string) => host.add_pack(name, text, game),
  tally: (finishes: string, date: string) => host.tally(finishes, date),

  scoreStoneAge: (pad: string) => browser.score_stone_age(pad),
};

export type PythonWorker = typeof api;
expose(api);

function explained<T>(message: string, work: () => Promise<T>): Promise<T> {
  return work().catch((cause) => {
    console.warn(cause);
    throw new Error(message);
  });
}
