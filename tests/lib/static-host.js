// A static host for the end-to-end tests and the benchmarks.
import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import { brotliCompressSync } from "node:zlib";

const FOLDER = "/jogos/palpite/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/**
 * Serves a site's files from a sub-folder. Each request looks in `site` again, so changing that
 * publishes another release.
 * @param {Map<string, Buffer>} site
 * @param {{ port?: number, brotli?: boolean, cachesForGood?: boolean }} options with no port, any
 * free one. `cachesForGood` is for files named by their content, and for their 404s too.
 */
export async function hostSite(site, { port = 0, brotli = false, cachesForGood = false } = {}) {
  const compressed = new Map(
    brotli ? [...site.values()].map((body) => [body, brotliCompressSync(body)]) : [],
  );

  const server = createServer((request, response) => {
    const path = (request.url ?? "").split("?")[0];
    const name = path.replace(/\/$/, "/index.html").slice(FOLDER.length);
    const plain = path.startsWith(FOLDER) && site.get(name);
    const isForGood = cachesForGood && /-[0-9a-f]{16}\./.test(name);
    response.setHeader("Cache-Control", isForGood ? "max-age=31536000, immutable" : "no-cache");
    if (!plain) return void response.writeHead(404).end("Not found");
    const body = compressed.get(plain) ?? plain;
    response.writeHead(200, {
      "Content-Type": TYPES[extname(name)],
      "Content-Encoding": body === plain ? "identity" : "br",
      "Content-Length": body.length,
    });
    response.end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${address.port}${FOLDER}`, close };
}
