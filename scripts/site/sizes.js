// Prints the size of each file of a built site, and fails if a first load is over its budget.
import { brotliCompressSync } from "node:zlib";
import { readSite } from "./files.js";

/** What any first visit fetches, the service worker and the icons for installing included. */
const COMMON = /^(index\.html|montserrat-|app\.webmanifest|sw\.js|icons\/icon(\.svg|-192))/;
const GAMES = [
  { name: "number", files: /^number-/, budget: 150_000 },
  { name: "word", files: /^words?-/, budget: 175_000 },
];

/** @type {(bytes: number) => string} */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`.padStart(10);

const files = [...readSite(process.argv[2])].map(([name, content]) => ({
  name,
  plain: content.length,
  brotli: brotliCompressSync(content).length,
}));
console.log("     plain    brotli");
for (const { name, plain, brotli } of files)
  console.log(`${kilobytes(plain)}${kilobytes(brotli)}  ${name}`);

for (const game of GAMES) {
  const loaded = files.filter(({ name }) => COMMON.test(name) || game.files.test(name));
  const total = loaded.reduce((sum, { brotli }) => sum + brotli, 0);
  const verdict = total > game.budget ? "OVER its budget of" : "budget";
  console.log(
    `${kilobytes(total).padStart(20)}  first load of the ${game.name} game (${verdict} ${game.budget / 1000} KB)`,
  );
  if (total > game.budget) process.exitCode = 1;
}
