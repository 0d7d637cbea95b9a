import { readFileSync } from "node:fs";
import { checksum, digest } from "./checksums.js";
import { slimScript } from "./slim.js";

/** Only messaging apps and the browser's installer ask for these, and never offline. */
const NOT_FOR_PLAY = ["preview.png", "icons/icon-512.png", "sw.js"];

/**
 * The service worker that holds these files, and no others, as one release.
 * @type {(site: Map<string, Buffer>) => string}
 */
export function offlineWorker(site) {
  const entries = [...site]
    .filter(([name]) => !NOT_FOR_PLAY.includes(name))
    .map(([name, body]) => [name === "index.html" ? "./" : name, checksum(body)]);
  const release = { id: digest(String(entries)), files: Object.fromEntries(entries) };
  const worker = slimScript(readFileSync("assets/worker/offline.js", "utf8"));
  return `const RELEASE = ${JSON.stringify(release)};\n${worker}`;
}
