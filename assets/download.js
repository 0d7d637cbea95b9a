// Fetches a program's files in parallel. It comes first in the page, so that the downloads run
// while the rest is parsed.
/* exported guessRoute, download */

/** @typedef {[{ default: (options: object) => Promise<unknown> }, Response, unknown]} Code */

/**
 * The first line of assets/frames/routes.html that matches the hash, among those of a page if one
 * is given. It only has to be a good guess: once a program runs, its router decides.
 * @type {(page?: string) => Record<"page" | "program" | "frame", string>}
 */
const guessRoute = (page) => {
  const [path] = new URLSearchParams(location.hash.slice(0, 200)).keys();
  const plain = (path ?? "").normalize("NFD").replace(/^\W+|\p{M}/gu, "");
  const all = /** @type {HTMLMetaElement[]} */ ([...document.getElementsByName("route")]);
  const routes = all.filter(({ dataset }) => !page || dataset.page === page);
  const route = routes.find(({ content }) => RegExp(content, "i").test(plain)) ?? routes.at(-1);
  return /** @type {ReturnType<typeof guessRoute>} */ (route?.dataset);
};

const download = (() => {
  const DEADLINE = 45_000;
  /** @type {Record<string, Promise<Code> | undefined>} */
  const downloads = {};
  /** @type {Set<string>} */
  const failed = new Set();

  /** @type {(href: string) => Promise<unknown>} */
  const loadStyle = (href) =>
    new Promise((onload, onerror) => {
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
      // After the head, so that it follows the styles there even if they are still to be parsed.
      document.documentElement.append(Object.assign(link, { onload, onerror }));
    });

  /** @type {(program: string, query?: string) => string[]} */
  function filesOf(program, query = "") {
    const { content, dataset } = /** @type {HTMLMetaElement} */ (
      document.getElementById(`${program}-code`)
    );
    const files = [`./${content}.js`, `${content}.wasm`, dataset.style];
    return files.filter(Boolean).map((file) => file + query);
  }

  /** @type {(url: string, cache?: RequestCache) => Promise<Response>} */
  const fetchInTime = (url, cache) => fetch(url, { cache, signal: AbortSignal.timeout(DEADLINE) });

  /** @type {(program: string) => Promise<Code>} */
  async function request(program) {
    // Browsers remember a failed import, so a retry needs another address.
    const [script, wasm, style] = filesOf(program, failed.size ? `?retry=${Date.now()}` : "");
    return Promise.all([import(script), fetchInTime(wasm), style && loadStyle(style)]);
  }

  return {
    get: (/** @type {string} */ program) => (downloads[program] ??= request(program)),
    forget(/** @type {string} */ program) {
      downloads[program] = undefined;
      failed.add(program);
    },
    /** A reload alone would reuse a cut file that the browser has cached for good. */
    replaceCached: () =>
      Promise.allSettled(
        [...failed]
          .flatMap((program) => filesOf(program))
          .map(async (url) => (await fetchInTime(url, "reload")).blob()),
      ),
  };
})();

// assets/boot.js reports a failure.
download.get(guessRoute().program).catch(() => {});
