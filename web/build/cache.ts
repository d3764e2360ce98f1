import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

const CACHE = join(import.meta.dirname, "../node_modules/.cache/rumpus");

export const hashOf = (content: string | Uint8Array) =>
  createHash("sha256").update(content).digest("hex").slice(0, 12);

/** What `make` gave at the last build, unless `inputs` have changed since. */
export async function cached(
  name: string,
  inputs: unknown,
  make: () => Promise<Uint8Array>,
): Promise<Uint8Array> {
  const folder = join(CACHE, name);
  const path = join(folder, hashOf(JSON.stringify(inputs)));
  const known = await readFile(path).catch(() => null);
  if (known) return known;

  const made = await make();
  await mkdir(folder, { recursive: true });
  for (const stale of await readdir(folder)) await rm(join(folder, stale), { force: true });
  // A build that is cut short must not leave half a file under the final name.
  await writeFile(`${path}.part`, made);
  await rename(`${path}.part`, path);
  return made;
}
