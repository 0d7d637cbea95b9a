// Takes out of a release what Trunk and wasm-opt leave in.

/**
 * Dropping comments and indentation gets most of a minifier's gain, and is safe in code with no
 * multi-line strings.
 * @type {(script: string) => string}
 */
export const slimScript = (script) =>
  script.replace(/^\s*\/\/.*|\/\*\* ?[^]*?\*\/ ?/gm, "").replace(/^\s+/gm, "");

/** @type {(style: string) => string} */
const slimStyle = (style) =>
  style
    .replace(/\/\*[^]*?\*\//g, "")
    .replace(/\s*([{};,])\s*/g, "$1")
    .replace(/:\s+/g, ":")
    .replaceAll(";}", "}");

/** @type {(html: string) => string} */
export const slimPage = (html) =>
  html
    .replace(/<!--[^]*?-->|<link[^>]*data-trunk[^>]*>/g, "")
    .replace(/(?<=<style[^>]*>)[^]*?(?=<\/style>)/g, slimStyle)
    .replace(/(?<=<script[^>]*>)[^]*?(?=<\/script>)/g, slimScript)
    .replace(/^\s+/gm, "");

/**
 * wasm-bindgen ends each import's name with a random hash, which no compressor can shrink. This
 * puts a counter of the same length in its place, on both sides.
 * @type {(js: string, wasm: Buffer) => { js: string, wasm: Buffer }}
 */
export function numberImports(js, wasm) {
  let bytes = wasm.toString("latin1");
  for (const [index, name] of [...new Set(js.match(/\b__wbg_\w+_[0-9a-f]{16}\b/g))].entries()) {
    const numbered = name.slice(0, -16) + index.toString(36).padStart(16, "0");
    js = js.replaceAll(name, numbered);
    bytes = bytes.replaceAll(name, numbered);
  }
  return { js, wasm: Buffer.from(bytes, "latin1") };
}
