// Fetches the app's files. It comes first in the page, so that what the hash needs is on its way
// while the rest is parsed.
/* exported guessRoute, download */

/**
 * The first line of assets/frames/routes.html that matches the hash. It only has to be a good
 * guess: once the app runs, its router decides.
 * @type {() => Record<"page" | "chunk" | "frame", string>}
 */
const guessRoute = () => {
  const [path] = new URLSearchParams(location.hash.slice(0, 200)).keys();
  const plain = (path ?? "").normalize("NFD").replace(/^\W+|\p{M}/gu, "");
  const routes = /** @type {HTMLMetaElement[]} */ ([...document.getElementsByName("route")]);
  const route = routes.find(({ content }) => RegExp(content, "i").test(plain));
  return /** @type {ReturnType<typeof guessRoute>} */ (route?.dataset);
};

const download = (() => {
  const [MAIN_DEADLINE, DEADLINE] = [45_000, 15_000];
  /** @type {{ scripts: string[], main: string, chunks: Record<string, string[] | undefined> }} */
  const { scripts, main, chunks } = JSON.parse(
    /** @type {HTMLMetaElement} */ (document.getElementById("code")).content,
  );
  /** @type {Set<string>} */
  const asked = new Set();

  /**
   * A file is asked for again only if it failed, perhaps as a cut copy that is cached for good.
   * @type {(name: string, millis?: number) => Promise<Response>}
   */
  function request(name, millis = DEADLINE) {
    const cache = asked.has(name) ? "reload" : "default";
    asked.add(name);
    const response = fetch(name, { cache, signal: AbortSignal.timeout(millis) });
    // Whoever takes it reports a failure.
    response.catch(() => {});
    return response;
  }

  const wasm = request(main, MAIN_DEADLINE);
  const modules = Promise.all(scripts.map((name) => import(`./${name}`)));
  modules.catch(() => {});

  /**
   * A chunk is compiled as it comes, and so is ready by the time that the app asks for it.
   * @type {(name: string) => Promise<Response | WebAssembly.Module>}
   */
  function load(name) {
    if (!name.endsWith(".wasm")) return request(name);
    const module = request(name).then((response) => WebAssembly.compileStreaming(response));
    module.catch(() => {});
    return module;
  }
  const early = new Map(chunks[guessRoute().chunk]?.map((name) => [name, load(name)]));

  return {
    async start() {
      const [app] = await modules;
      await app.default({ module_or_path: wasm });
    },
    /** For the app and its loader of chunks. */
    take(/** @type {string | URL} */ url) {
      const name = String(url).replace(/.*\//, "");
      const file = early.get(name) ?? load(name);
      early.delete(name);
      return file;
    },
    /** A reload alone would reuse a cut file. */
    replaceCached() {
      scripts.forEach((name) => asked.add(name));
      const fetchWhole = async (/** @type {string} */ name) =>
        (await request(name, MAIN_DEADLINE)).blob();
      return Promise.allSettled([main, ...scripts].map(fetchWhole));
    },
  };
})();
