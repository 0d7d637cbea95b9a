import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";

/** What rustc may emit for wasm32-unknown-unknown. */
const FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"];

/**
 * Leptos links wasm-streams for server functions, and its exports keep that unused code alive.
 * @param {string} path a wasm file, changed in place
 */
export function dropUnusedExports(path) {
  const roots = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(path)))
    .filter(({ name }) => !name.includes("intounderlying"))
    .map(({ name }) => ({ name, export: name, root: true }));
  const graph = `${path}.json`;
  writeFileSync(graph, JSON.stringify(roots));
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  const { error, status, stderr } = spawnSync("wasm-metadce", [path, "-o", path, "--graph-file", graph, ...features]);
  rmSync(graph);
  if (error) console.warn("Binaryen's wasm-metadce did not run, so the wasm is a little larger.");
  else if (status !== 0) throw new Error(`wasm-metadce failed: ${stderr}`);
}
