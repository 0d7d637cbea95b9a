// The one place that downloads the site's files. It comes first in the page, so that what the hash
// needs is on its way while the rest is parsed. docs/architecture.md lists its rules.
/* exported guessRoute, loader */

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

const loader = (() => {
  const SLOW_MILLIS = 15_000;
  const RETRY_MILLIS = 10_000;
  const MESSAGES = {
    gone: "Falta uma parte do jogo. O site pode ter uma versão nova.",
    offline: "Uma parte do jogo não carregou. Confira a conexão.",
    broken: "Uma parte do jogo não carregou.",
    slow: "O jogo está demorando para carregar.",
  };
  /** @typedef {keyof typeof MESSAGES} Trouble */

  /** @type {{ files: Record<string, [string, number]>, chunks: Record<string, string[] | undefined> }} */
  const { files, chunks } = JSON.parse(
    /** @type {HTMLMetaElement} */ (document.getElementById("files")).content,
  );
  /** @type {Map<string, Promise<ArrayBuffer>>} Nothing here is ever aborted or dropped. */
  const downloads = new Map();
  /** @type {Map<string, Trouble>} */
  const troubles = new Map();
  /** @type {Set<string>} The files that the page on screen is waiting for. */
  const needed = new Set();
  const retries = new EventTarget();

  const retry = () => void (document.hidden || retries.dispatchEvent(new Event("retry")));
  const nextRetry = () =>
    new Promise((resume) => retries.addEventListener("retry", resume, { once: true }));
  addEventListener("online", retry);
  document.addEventListener("visibilitychange", retry);
  setInterval(retry, RETRY_MILLIS);

  function showNotice() {
    document.documentElement.toggleAttribute("data-loading", needed.size > 0);
    const notice = document.getElementById("load-notice");
    if (!notice) return;
    const kinds = /** @type {Trouble[]} */ (Object.keys(MESSAGES));
    const worst = kinds.find((kind) => [...needed].some((key) => troubles.get(key) === kind));
    notice.hidden = !worst;
    const [text, button] = /** @type {HTMLElement[]} */ ([...notice.children]);
    const message = worst ? MESSAGES[worst] : "";
    if (text.textContent !== message) text.textContent = message;
    button.textContent = worst === "slow" ? "RECARREGAR" : "TENTAR DE NOVO";
    const needsReload = worst === "slow" || worst === "gone" || needed.has("start");
    button.onclick = needsReload ? () => location.reload() : retry;
  }

  /** @type {(key: string, cache: RequestCache) => Promise<ArrayBuffer | Trouble>} */
  async function attempt(key, cache) {
    const [name, size] = files[key];
    try {
      const response = await fetch(name, { cache });
      const isPage = response.ok && response.headers.get("Content-Type")?.includes("html");
      if (isPage || response.status === 404) return "gone";
      const bytes = await response.arrayBuffer();
      return response.ok && bytes.byteLength === size ? bytes : "broken";
    } catch {
      return "offline";
    }
  }

  /** @type {(key: string) => Promise<ArrayBuffer>} */
  async function downloadUntilWhole(key) {
    let outcome = await attempt(key, "default");
    while (typeof outcome === "string") {
      troubles.set(key, outcome);
      showNotice();
      await nextRetry();
      // The browser may have cached the failure.
      outcome = await attempt(key, "reload");
    }
    return outcome;
  }

  /** @type {(key: string) => Promise<ArrayBuffer>} */
  function download(key) {
    const bytes = downloads.get(key) ?? downloadUntilWhole(key);
    downloads.set(key, bytes);
    return bytes;
  }

  /**
   * It never fails: the notice tells of any trouble until the file is in.
   * @type {(key: string) => Promise<ArrayBuffer>}
   */
  async function need(key) {
    const noteSlow = () => {
      if (!troubles.has(key)) troubles.set(key, "slow");
      showNotice();
    };
    const timer = setTimeout(noteSlow, SLOW_MILLIS);
    if (troubles.has(key)) retry();
    needed.add(key);
    showNotice();
    const bytes = await download(key);
    clearTimeout(timer);
    needed.delete(key);
    showNotice();
    return bytes;
  }

  /** The number game also waits for the rand API. */
  async function untilPlayable() {
    do await new Promise((resume) => setTimeout(resume, 100));
    while (needed.size > 0 || document.querySelector("main[data-phase=loading]"));
  }

  const main = need("app");
  chunks[guessRoute().chunk]?.forEach(need);
  addEventListener("DOMContentLoaded", showNotice);

  return {
    nextRetry,

    /** @type {(init: (options: { module_or_path: ArrayBuffer }) => Promise<unknown>) => Promise<void>} */
    async start(init) {
      try {
        await init({ module_or_path: await main });
      } catch (error) {
        console.error(error);
        troubles.set("start", "broken");
        needed.add("start");
        showNotice();
      }
    },

    /** @type {(key: string) => Promise<string>} */
    text: async (key) => new TextDecoder().decode(await need(key)),

    /**
     * Stands for `fetch` in the splitter's script. It names the type, which some hosts get wrong.
     * @type {(url: URL) => Promise<Response>}
     */
    async fetchChunk({ pathname }) {
      const bytes = await need(pathname.replace(/.*\/|\.wasm$/g, ""));
      return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
    },

    /** Fetches the other files one at a time, and only while the page waits for nothing. */
    async fetchTheRest() {
      await untilPlayable();
      for (const key of Object.keys(files)) {
        if (needed.size > 0) await untilPlayable();
        await download(key);
      }
      dispatchEvent(new Event("downloaded"));
    },
  };
})();
