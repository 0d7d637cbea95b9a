// Fetches in parallel all that a game needs to start. It comes first in the page, so that the
// downloads run while the rest is parsed.
/* exported gameInHash, download */

/** @typedef {"number" | "word"} Game */
/** @typedef {[{ default: (options: object) => Promise<unknown> }, Response]} GameCode */

/**
 * The same test as src/route.rs.
 * @type {() => Game}
 */
const gameInHash = () => (/^[#/]*palavra([/?]|$)/.test(location.hash) ? "word" : "number");

const download = (() => {
  const setting = (/** @type {string} */ id) =>
    document.getElementById(id)?.getAttribute("content") ?? "";

  /** @type {Map<string, Promise<{ status: number, body: string }>>} */
  const earlyRequests = new Map();
  // For src/platform/http.rs, which asks for the same URLs with the same deadlines.
  Reflect.set(window, "takeEarlyRequest", (/** @type {string} */ url) => {
    const request = earlyRequests.get(url);
    earlyRequests.delete(url);
    return request;
  });

  /** @type {(url: string, cache: RequestCache, deadline: number) => void} */
  function requestEarly(url, cache, deadline) {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), deadline);
    const request = fetch(url, { cache, signal: controller.signal }).then(async (response) => ({
      status: response.status,
      body: await response.text(),
    }));
    // The game reports a failure when it takes the request.
    request.catch(() => {});
    earlyRequests.set(url, request);
  }

  /** @type {(game: Game) => Promise<GameCode>} */
  function request(game) {
    const code = setting(`${game}-code`);
    const wasm = fetch(`${code}.wasm`);
    if (game === "number") {
      const endpoint = setting("rand-url");
      const joint = endpoint.includes("?") ? "&" : "?";
      requestEarly(`${endpoint}${joint}min=1&max=300`, "no-store", 8000);
    } else {
      requestEarly(setting("words-url"), "default", 30000);
    }
    return Promise.all([import(`./${code}.js`), wasm]);
  }

  /** @type {Partial<Record<Game, Promise<GameCode>>>} */
  const downloads = {};
  return (/** @type {Game} */ game) => (downloads[game] ??= request(game));
})();

// assets/boot.js reports a failure.
download(gameInHash()).catch(() => {});
