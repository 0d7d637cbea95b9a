// Fetches a program's files in parallel. It comes first in the page, so that the downloads run
// while the rest is parsed.
/* exported firstOnRoute, download */

/** @typedef {[{ default: (options: object) => Promise<unknown> }, Response, unknown]} Code */

/**
 * The first such element whose `data-route` matches the hash. It only has to be a good guess: once
 * a program runs, its router decides.
 * @type {(selector: string) => HTMLElement}
 */
const firstOnRoute = (selector) => {
  const [path] = new URLSearchParams(location.hash.slice(0, 200)).keys();
  const plain = (path ?? "").normalize("NFD").replace(/^\W+|\p{M}/gu, "");
  const candidates = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  return candidates.filter(({ dataset }) => RegExp(dataset.route ?? "", "i").test(plain))[0];
};

const download = (() => {
  /** @type {Record<string, Promise<Code> | undefined>} */
  const downloads = {};
  let failures = 0;

  /** @type {(href: string) => Promise<unknown>} */
  const loadStyle = (href) =>
    new Promise((onload, onerror) => {
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
      document.head.append(Object.assign(link, { onload, onerror }));
    });

  /** @type {(program: string) => Promise<Code>} */
  async function request(program) {
    const { content, dataset } = /** @type {HTMLMetaElement} */ (
      document.getElementById(`${program}-code`)
    );
    // Browsers remember a failed import, so a retry needs another address.
    const query = failures ? `?retry=${Date.now()}` : "";
    return Promise.all([
      import(`./${content}.js${query}`),
      fetch(`${content}.wasm${query}`),
      dataset.style && loadStyle(dataset.style + query),
    ]);
  }

  return {
    get: (/** @type {string} */ program) => (downloads[program] ??= request(program)),
    forget(/** @type {string} */ program) {
      downloads[program] = undefined;
      failures++;
    },
  };
})();

// assets/boot.js reports a failure.
download.get(firstOnRoute("[name=page]").dataset.program ?? "").catch(() => {});
