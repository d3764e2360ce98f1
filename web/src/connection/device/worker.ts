import { expose } from "comlink";
import type { loadPyodide } from "pyodide";
import type { Role, Runtime } from "./runtime.ts";

const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const NO_WASM = "This browser, or this site's security policy, does not allow WebAssembly.";
const NO_DOWNLOAD = "The games could not be downloaded. Check the connection.";

let host: { answer: (request: string, now: number) => string };

const api = {
  /** `report` is told what fraction has been downloaded. An error's message is for players. */
  async start(runtime: Runtime, base: string, report: (fraction: number) => void): Promise<void> {
    await explained(NO_WASM, async () => WebAssembly.compile(EMPTY_WASM));
    const address = (role: Role) => new URL(runtime.files[role].path, base).href;
    const counted = ["wasm", "library", "rumpus"] as const;
    const count = counter(
      counted.reduce((sum, role) => sum + runtime.files[role].size, 0),
      report,
    );
    const downloads = new Map(
      counted.map((role) => [address(role), download(address(role), count)]),
    );
    // Pyodide fetches by itself, shows no progress, and hangs if that fails. So it is handed ours.
    self.fetch = async (wanted) =>
      (await downloads.get(String(wanted)))?.response ?? Response.error();

    const [loader, glue, ...files] = await explained(NO_DOWNLOAD, () =>
      Promise.all([
        import(/* @vite-ignore */ address("loader")),
        import(/* @vite-ignore */ address("glue")),
        ...downloads.values(),
      ]),
    );
    const [python] = await Promise.all([
      (loader.loadPyodide as typeof loadPyodide)({
        indexURL: new URL(".", address("wasm")).href,
        stdLibURL: address("library"),
        createPyodideModule: glue.default,
        lockFileContents: runtime.lock,
        env: { PYTHONPATH: "/rumpus.zip" },
        async fsInit(disk) {
          const archive = await (await fetch(address("rumpus"))).arrayBuffer();
          disk.writeFile("/rumpus.zip", new Uint8Array(archive));
        },
      }),
      explained(NO_DOWNLOAD, () => Promise.all(files.map(({ whole }) => whole))),
    ]);
    host = python.pyimport("rumpus.browser").Host();
  },

  answer: (request: string, now: number) => host.answer(request, now),
};

export type PythonWorker = typeof api;
expose(api);

/** A response to read while it arrives, and the promise that all of it does. */
async function download(address: string, count: (bytes: number) => void) {
  const { ok, status, body } = await fetch(address);
  if (!ok || !body) throw new Error(`${address} answered ${status}.`);
  const [ours, theirs] = body.tee();
  const whole = ours.pipeTo(new WritableStream({ write: (chunk) => count(chunk.length) }));
  // Compiling a stream needs this media type, which not every static host knows.
  const headers = { "content-type": "application/wasm" };
  return { response: new Response(theirs, { headers }), whole };
}

function counter(total: number, report: (fraction: number) => void): (bytes: number) => void {
  let [received, reported] = [0, 0];
  return (bytes) => {
    received += bytes;
    const percent = Math.floor((100 * received) / total);
    if (percent > reported) report(percent / 100);
    reported = percent;
  };
}

function explained<T>(message: string, work: () => Promise<T>): Promise<T> {
  return work().catch((cause) => Promise.reject(new Error(message, { cause })));
}
