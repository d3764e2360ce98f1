import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Plugin } from "vite";

export interface Release {
  version: string;
  date: string;
  changes: string[];
}

const MODULE = "virtual:news";
const ROOT = join(import.meta.dirname, "../..");

/** Gives the app CHANGELOG.md as the module `virtual:news`, or fails the build. */
export function changelog(): Plugin {
  return {
    name: "changelog",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const project = await readFile(join(ROOT, "pyproject.toml"), "utf8");
      const version = /^version *= *"(.*)"/m.exec(project)?.[1] ?? "";
      const text = await readFile(join(ROOT, "CHANGELOG.md"), "utf8");
      return `export default ${JSON.stringify(readChangelog(text, version))};`;
    },
  };
}

/** Each release is a heading such as `## 1.2.0 - 2027-01-31`, and then a list of changes. */
export function readChangelog(text: string, packageVersion: string): Release[] {
  const plain = text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const releases = plain
    .split(/^##[^\S\n]+/m)
    .slice(1)
    .map(readRelease);
  if (releases[0]?.version !== packageVersion) {
    fail(`the package's version, ${packageVersion}, must be the first entry`);
  }
  releases.forEach(({ version, date }, index) => {
    const older = releases[index + 1];
    if (!older) return;
    const isNewer = version.localeCompare(older.version, "en", { numeric: true }) > 0;
    if (!isNewer || date < older.date) {
      fail(`entries must run newest first, but ${version} stands above ${older.version}`);
    }
  });
  return releases;
}

function readRelease(section: string): Release {
  const [heading = ""] = section.split("\n");
  const version = /^\[?v?(\d+\.\d+\.\d+)(?![\w.])/.exec(heading)?.[1];
  if (!version) fail(`the heading "${heading.trim()}" must begin with a version, such as 1.2.0`);
  const date = /\d{4}-\d\d-\d\d/.exec(heading)?.[0] ?? "";
  if (new Date(date).toJSON()?.slice(0, 10) !== date)
    fail(`${version} needs a date, as YYYY-MM-DD`);
  // An item runs on over the lines that follow it, as far as a blank line, a heading or an item.
  const items = section.matchAll(/^ *[-*+][^\S\n]+(\S.*(?:\n *(?![-*+]\s|#)\S.*)*)/gm);
  const changes = [...items].map(([, item = ""]) => item.replace(/\s+/g, " ").trim());
  if (changes.length === 0) fail(`${version} must list a change`);
  return { version, date, changes };
}

function fail(reason: string): never {
  throw new Error(`CHANGELOG.md: ${reason}.`);
}
