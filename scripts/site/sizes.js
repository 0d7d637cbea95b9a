// Prints the size of each file of a built site.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";

const site = process.argv[2];
/** @type {(bytes: number) => string} */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`.padStart(10);

let total = 0;
console.log("     plain    brotli");
for (const name of readdirSync(site, { recursive: true, encoding: "utf8" }).sort()) {
  if (!statSync(join(site, name)).isFile()) continue;
  const content = readFileSync(join(site, name));
  const packed = brotliCompressSync(content).length;
  total += packed;
  console.log(`${kilobytes(content.length)}${kilobytes(packed)}  ${name}`);
}
console.log(`${kilobytes(total).padStart(20)}  in all`);
