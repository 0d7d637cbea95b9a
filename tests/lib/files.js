import { readFileSync, readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/**
 * Every file of a built site, by its path in a URL.
 * @type {(folder: string) => Map<string, Buffer>}
 */
export function readSite(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(
    files.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(folder, name))]),
  );
}
