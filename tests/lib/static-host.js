// A static host for the end-to-end tests and the benchmarks.
import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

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
 * A line whose rate is shared among all the responses that are on it.
 * @type {(bytesPerSecond: number) => (response: import("node:http").ServerResponse, body: Buffer) => Promise<void>}
 */
function sharedLine(bytesPerSecond) {
  const PACKET = 1400;
  let freeAt = 0;
  return async (response, body) => {
    for (let sent = 0; sent < body.length && !response.destroyed; sent += PACKET) {
      const packet = body.subarray(sent, sent + PACKET);
      freeAt = Math.max(freeAt, Date.now()) + (packet.length / bytesPerSecond) * 1000;
      await new Promise((resume) => setTimeout(resume, freeAt - Date.now()));
      response.write(packet);
    }
    response.end();
  };
}

/**
 * Serves a site's files from a sub-folder. Each request looks in `site` again, so changing that
 * publishes another release.
 * @param {Map<string, Buffer>} site
 * @param {object} options
 * @param {number} [options.port] any free one by default
 * @param {"br" | "gzip"} [options.encoding]
 * @param {boolean} [options.cachesForGood] for files named by their content, and for their 404s too
 * @param {number} [options.bytesPerSecond]
 */
export async function hostSite(site, { port = 0, encoding, cachesForGood, bytesPerSecond } = {}) {
  const compress = encoding === "br" ? brotliCompressSync : gzipSync;
  const compressed = new Map(encoding && [...site.values()].map((body) => [body, compress(body)]));
  const send = bytesPerSecond ? sharedLine(bytesPerSecond) : undefined;
  const types = { ...TYPES };
  /** @type {string[]} */
  const requests = [];
  const server = createServer((request, response) => {
    const path = (request.url ?? "").split("?")[0];
    const name = path.replace(/\/$/, "/index.html").slice(FOLDER.length);
    requests.push(name);
    const plain = path.startsWith(FOLDER) && site.get(name);
    const isForGood = cachesForGood && /-[0-9a-f]{16}\./.test(name);
    response.setHeader("Cache-Control", isForGood ? "max-age=31536000, immutable" : "no-cache");
    if (!plain) return void response.writeHead(404).end("Not found");
    const body = compressed.get(plain) ?? plain;
    response.writeHead(200, {
      "Content-Type": types[extname(name)],
      "Content-Encoding": body === plain ? "identity" : encoding,
      "Content-Length": body.length,
    });
    if (send) send(response, body);
    else response.end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${address.port}${FOLDER}`, close, requests, types };
}
