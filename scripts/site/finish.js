// Trunk's post_build hook: turns the staged files into the finished site.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digest } from "./checksums.js";
import { readSite } from "./files.js";
import { contentSecurityPolicy } from "./policy.js";
import { numberImports, slimPage, slimScript } from "./slim.js";
import { packWordLists } from "./word-lists.js";
import { offlineWorker } from "./worker.js";

const PUBLIC_RAND_URL = "https://us-central1-ss-devops.cloudfunctions.net/rand";
const NOTICES = ["data/CREDITS.txt", "LICENSE", "data/VERO-NOTICE.txt", "assets/fonts/OFL.txt"];

const { RAND_URL, SITE_URL, TRUNK_PROFILE, TRUNK_STAGING_DIR } = process.env;
if (!TRUNK_STAGING_DIR) throw new Error("Trunk runs this script; use scripts/build.");
const isRelease = TRUNK_PROFILE === "release";
const staged = (/** @type {string} */ name) => join(TRUNK_STAGING_DIR, name);

/**
 * Writes files that belong together under one name, made from their content, and returns it.
 * @type {(stem: string, byExtension: Record<string, Buffer | string>) => string}
 */
function publish(stem, byExtension) {
  const name = `${stem}-${digest(...Object.values(byExtension))}`;
  for (const [extension, content] of Object.entries(byExtension)) {
    writeFileSync(staged(`${name}.${extension}`), content);
  }
  return name;
}

/** @type {(game: string) => string} */
function publishGame(game) {
  const paths = [staged(`${game}.js`), staged(`${game}_bg.wasm`)];
  const [js, wasm] = paths.map((path) => readFileSync(path));
  paths.forEach((path) => rmSync(path));
  return publish(game, isRelease ? numberImports(slimScript(String(js)), wasm) : { js, wasm });
}

/** @type {(html: string, name: string, value: string) => string} */
function fillIn(html, name, value) {
  if (!html.includes(`%${name}%`)) throw new Error(`index.html has no %${name}%`);
  const escaped = value.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  return html.replaceAll(`%${name}%`, () => escaped);
}

const randUrl = RAND_URL || PUBLIC_RAND_URL;
const settings = {
  RAND_URL: randUrl,
  // Messaging apps want a full address.
  PREVIEW_URL: SITE_URL ? `${SITE_URL.replace(/\/$/, "")}/preview.png` : "preview.png",
  WORDS_URL: `${publish("words", { txt: packWordLists() })}.txt`,
  FONT_URL: `${publish("montserrat", { woff2: readFileSync("assets/fonts/montserrat-700.woff2") })}.woff2`,
  NUMBER_CODE: publishGame("number"),
  WORD_CODE: publishGame("word"),
};
// One block of styles needs one hash in the policy.
let html = readFileSync(staged("index.html"), "utf8").replace(/<\/style>\s*<style[^>]*>/g, "");
if (isRelease) html = slimPage(html);
for (const [name, value] of Object.entries(settings)) html = fillIn(html, name, value);

// `trunk serve` adds a reload script that it rewrites on each request, so no policy could name it.
const isDevServer = html.includes("__TRUNK_ADDRESS__");
html = isDevServer
  ? html.replace(/<meta[^>]*%POLICY%[^>]*>/, '<meta name="dev-server">')
  : fillIn(html, "POLICY", contentSecurityPolicy(html, randUrl));
writeFileSync(staged("index.html"), html);

// The byte-order mark names the encoding on hosts that send text files without one.
const notices = NOTICES.map((name) => readFileSync(name, "utf8"));
writeFileSync(staged("licenses.txt"), `\uFEFF${notices.join("\n\n")}`);
writeFileSync(
  staged("sw.js"),
  isDevServer
    ? readFileSync("assets/worker/retire.js")
    : offlineWorker(readSite(TRUNK_STAGING_DIR)),
);
