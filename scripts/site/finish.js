// Trunk's post_build hook: adds to the staged site what Trunk cannot make.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packWordLists } from "./word-lists.js";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
let html = readFileSync(join(site, "index.html"), "utf8");

/** @type {(name: string, value: string) => void} */
function setMeta(name, value) {
  const content = new RegExp(`(?<=name="${name}"\\s+content=")[^"]*`);
  if (!content.test(html)) throw new Error(`index.html has no ${name} setting`);
  html = html.replace(content, () => value.replaceAll("&", "&amp;").replaceAll('"', "&quot;"));
}

if (process.env.RAND_URL) setMeta("rand-url", process.env.RAND_URL);

const words = packWordLists();
const wordsName = `words-${createHash("sha256").update(words).digest("hex").slice(0, 16)}.txt`;
writeFileSync(join(site, wordsName), words);
setMeta("words-url", wordsName);

const notices = ["data/CREDITS.txt", "LICENSE", "data/VERO-NOTICE.txt", "assets/fonts/OFL.txt"];
// The byte-order mark names the encoding on hosts that send text files without one.
writeFileSync(
  join(site, "licenses.txt"),
  `\uFEFF${notices.map((name) => readFileSync(name, "utf8")).join("\n\n")}`,
);

writeFileSync(join(site, "index.html"), html);
