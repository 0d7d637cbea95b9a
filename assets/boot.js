// Shows a page's static frame at once, and starts programs as they are wanted.
// src/platform/browser.rs is the other end of the `palpite:` events.
/* global firstOnRoute, download, takeNewRelease, canPlay */
(() => {
  const HISTORY_DELAY = 1500;
  /** After this long the player is offered a retry, though the download goes on. */
  const PATIENCE = 15_000;
  const byId = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));
  const [app, loadFailed, panelFailed] = ["app", "load-failed", "panel-failed"].map(byId);

  /** @type {(topic: string, detail?: string) => void} */
  const announce = (topic, detail) =>
    void dispatchEvent(new CustomEvent(`palpite:${topic}`, { detail }));
  /** @type {(topic: string, hear: (detail: string) => void) => void} */
  const listen = (topic, hear) =>
    addEventListener(`palpite:${topic}`, (event) => hear(Reflect.get(event, "detail")));

  /** @type {Record<string, Promise<void> | undefined>} */
  const starts = {};
  /** @type {Set<string>} */
  const running = new Set();

  /** @type {(program: string) => Promise<void>} */
  async function run(program) {
    try {
      const [module, wasm] = await download.get(program);
      await module.default({ module_or_path: wasm });
      running.add(program);
      announce("started");
    } catch (error) {
      download.forget(program);
      starts[program] = undefined;
      throw error;
    }
  }
  const start = (/** @type {string} */ program) => (starts[program] ??= run(program));

  /**
   * Notes what is typed on a frame, for the game to make sense of: the field's text, the value of
   * each key pressed, and a line break for each Enter.
   * @type {(frame: HTMLElement) => () => string}
   */
  function recordTyping(frame) {
    const field = frame.querySelector("input") ?? { value: "" };
    let typed = "";
    const note = (/** @type {string} */ key) => {
      typed += field.value + key;
      field.value = "";
    };
    frame.onkeydown = ({ key }) => void (key === "Enter" && field.value && note("\n"));
    frame.onclick = ({ target }) => {
      const key = /** @type {Element} */ (target).closest("[value]")?.getAttribute("value");
      if (key) note(key);
    };
    frame.onmousedown = (event) => void (event.target !== field && event.preventDefault());
    return () => typed + field.value;
  }

  /** @type {HTMLElement | undefined} */
  let template;

  /** @type {(page: string) => Promise<void>} */
  async function show(page) {
    const wanted = firstOnRoute(`template[data-page=${page}]`);
    if (template === wanted) return;
    template = wanted;
    scrollTo(0, 0);
    document.title = `${wanted.dataset.title} · Palpite`;
    app.querySelector(".frame")?.remove();
    loadFailed.hidden = panelFailed.hidden = true;
    const meta = document.querySelector(`[name=page][content=${page}]`);
    const program = meta?.getAttribute("data-program") ?? "";
    if (running.has(program)) return;

    const frame = document.createElement("div");
    frame.className = "frame";
    frame.append(/** @type {HTMLTemplateElement} */ (wanted).content.cloneNode(true));
    app.prepend(frame);
    // On a touch screen, only the number game wants the phone's own keys.
    const wantsFocus = matchMedia("(pointer: coarse)").matches ? "[inputmode]" : "input";
    /** @type {HTMLElement | null} */ (frame.querySelector(wantsFocus))?.focus({
      preventScroll: true,
    });
    const typed = recordTyping(frame);

    const offerRetry = () => canPlay && frame.isConnected && (loadFailed.hidden = false);
    setTimeout(offerRetry, PATIENCE);
    try {
      await start(program);
      if (!frame.isConnected) return;
      frame.remove();
      loadFailed.hidden = true;
      if (typed()) announce("typed", typed());
    } catch (error) {
      console.error(error);
      frame.classList.add("failed");
      offerRetry();
    }
  }

  /** @type {(request: string) => Promise<void>} */
  async function openPanel(request) {
    const { hash } = location;
    panelFailed.hidden = true;
    document.body.ariaBusy = "true";
    try {
      await start("history");
      if (location.hash === hash) announce("panel", request);
    } catch {
      panelFailed.hidden = false;
      /** @type {HTMLElement} */ (panelFailed.lastElementChild).onclick = () => openPanel(request);
    }
    document.body.ariaBusy = null;
  }

  async function reloadAfresh() {
    document.body.ariaBusy = "true";
    await Promise.allSettled([download.replaceCached(), takeNewRelease()]);
    location.reload();
  }

  const guessPage = () => show(firstOnRoute("[name=page]").getAttribute("content") ?? "");
  listen("page", show);
  listen("panel", (request) => running.has("history") || openPanel(request));
  listen("started", () => setTimeout(() => start("history").catch(() => {}), HISTORY_DELAY));
  addEventListener("hashchange", () => running.size || guessPage());
  /** @type {HTMLElement} */ (loadFailed.lastElementChild).onclick = reloadAfresh;
  guessPage();
})();
