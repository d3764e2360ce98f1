import { cacheName } from "./runtime.ts";

/** Python's large files, each fetched once, with progress. */
export class Downloads {
  /** Settles when every file has arrived whole, or as soon as one cannot. */
  readonly finished: Promise<Map<string, Uint8Array<ArrayBuffer>[]>>;
  readonly #responses = new Map<string, Promise<Response>>();
  readonly #total: number;
  #received = 0;

  /** `sizes` are by address. `report` is told each new whole percent, as a fraction. */
  constructor(
    sizes: Map<string, number>,
    readonly report: (fraction: number) => void,
  ) {
    this.#total = [...sizes.values()].reduce((sum, size) => sum + size);
    const files = [...sizes].map(async ([address, size]) => {
      return [address, await this.#download(address, size)] as const;
    });
    this.finished = Promise.all(files).then((entries) => new Map(entries));
  }

  /** A file, to be read while it is still arriving. */
  response(address: string): Promise<Response> {
    return this.#responses.get(address) ?? Promise.reject(new Error(`${address} is not shipped.`));
  }

  /** Leaves the files where the service worker will look, so that it need not fetch them again. */
  async keep(base: string): Promise<void> {
    const cache = await caches.open(cacheName(base));
    for (const [address, chunks] of await this.finished) {
      if (!(await cache.match(address))) await cache.put(address, new Response(new Blob(chunks)));
    }
  }

  async #download(address: string, size: number) {
    const streams = fetch(address).then(({ ok, status, body }) => {
      if (!ok || !body) throw new Error(`${address} answered ${status}.`);
      return body.tee();
    });
    // Compiling a stream needs this media type, which not every static host knows.
    const headers = { "content-type": "application/wasm" };
    const response = streams.then(([theirs]) => new Response(theirs, { headers }), Response.error);
    this.#responses.set(address, response);

    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const write = (chunk: Uint8Array<ArrayBuffer>) => {
      chunks.push(chunk);
      this.#count(chunk.length);
    };
    await (await streams)[1].pipeTo(new WritableStream({ write }));
    // Some hosts answer for a missing file with a page of their own.
    const length = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    if (length !== size) throw new Error(`${address} has ${length} bytes, not ${size}.`);
    return chunks;
  }

  #count(bytes: number): void {
    const percent = () => Math.floor((100 * this.#received) / this.#total);
    const before = percent();
    this.#received += bytes;
    if (percent() > before) this.report(percent() / 100);
  }
}
