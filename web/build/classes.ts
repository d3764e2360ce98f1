import { createHash } from "node:crypto";
import { relative } from "node:path";

/**
 * What a CSS module's class is called in the page. The script already spells `name`, and a file's
 * classes all end alike, so this compresses to almost nothing. Vite's own adds a line number.
 */
export function scopedName(name: string, file: string): string {
  const path = relative(import.meta.dirname, file.replace(/\?.*/, "")).replaceAll("\\", "/");
  return `${name}_${createHash("sha256").update(path).digest("hex").slice(0, 6)}`;
}
