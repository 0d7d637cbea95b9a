// A static host with brotli, for the end-to-end tests and the benchmarks.
import { once } from "node:events";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";

const FOLDER = "/jogos/palpite/";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** @type {(folder: string) => Map<string, Buffer>} */
export function readSite(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(join(folder, name))]));
}

/**
 * Serves a built site from a sub-folder; `publish` replaces it with another.
 * @param {string} folder
 * @param {number} port 0 for any free one
 */
export async function hostSite(folder, port = 0) {
  /** @type {Map<string, Buffer>} */
  let files = new Map();
  /** @type {(folder: string) => void} */
  const publish = (folder) => {
    files = new Map([...readSite(folder)].map(([name, body]) => [name, brotliCompressSync(body)]));
  };
  publish(folder);

  const server = createServer((request, response) => {
    const path = (request.url ?? "").split("?")[0];
    const name = path.slice(FOLDER.length) || "index.html";
    const body = path.startsWith(FOLDER) && files.get(name);
    if (!body) return void response.writeHead(404).end("Not found");
    response.writeHead(200, {
      "Content-Type": TYPES[extname(name)],
      "Content-Encoding": "br",
      "Content-Length": body.length,
      "Cache-Control": "no-cache",
    });
    response.end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${address.port}${FOLDER}`, publish, close };
}
