// Shows a page's static frame at once, and starts programs as they are wanted.
// rules/src/page/message.rs has the format of the messages.
/* global guessRoute, download, takeNewRelease, canPlay */
(() => {
  const HISTORY_DELAY = 1500;
  /** After this long the player is offered a retry, though the download goes on. */
  const PATIENCE = 15_000;
  const byId = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));
  const [app, loadFailed, panelFailed] = ["app", "load-failed", "panel-failed"].map(byId);

  /** @type {(kind: string, rest: string) => void} */
  const announce = (kind, rest) =>
    void dispatchEvent(new CustomEvent("palpite", { detail: `${kind} ${rest}` }));
  /** @type {(kind: string, hear: (rest: string) => void) => void} */
  const listen = (kind, hear) =>
    addEventListener("palpite", (event) => {
      const { detail } = /** @type {CustomEvent<string>} */ (event);
      if (detail.startsWith(`${kind} `)) hear(detail.slice(kind.length + 1));
    });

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
      dispatchEvent(new Event("palpite:started"));
    } catch (error) {
      download.forget(program);
      starts[program] = undefined;
      throw error;
    }
  }
  const start = (/** @type {string} */ program) => (starts[program] ??= run(program));

  /** @type {(text: string, key: string) => string} */
  const applyKey = (text, key) => (key === "⌫" ? text.slice(0, -1) : text + key);

  /**
   * Notes what is typed on a frame, for the game to make sense of: the field's text, the value of
   * each key pressed, and a line break for each Enter. With them comes the Unix time of the first.
   * @type {(frame: HTMLElement) => () => [number, string]}
   */
  function recordTyping(frame) {
    const field = frame.querySelector("input") ?? { value: "" };
    let typed = "";
    /** @type {number | undefined} */
    let since;
    const now = () => Math.floor(Date.now() / 1000);
    const note = (/** @type {string} */ key) => {
      since ??= now();
      typed += field.value + key;
      field.value = "";
      const guesses = typed.replace(/.*⌧/g, "").trim().toUpperCase().split(/\n+/);
      const shown = guesses.map((keys) => [...keys].reduce(applyKey, "")).join(", ");
      frame
        .querySelector(".cause, .toast")
        ?.replaceChildren(shown && `Aguardando o jogo: ${shown}`);
    };
    frame.onkeydown = ({ key }) => void (key === "Enter" && field.value && note("\n"));
    frame.onclick = ({ target }) => {
      const key = /** @type {Element} */ (target).closest("[value]")?.getAttribute("value");
      if (key) note(key);
    };
    frame.onmousedown = (event) => void (event.target !== field && event.preventDefault());
    return () => [since ?? now(), typed + field.value];
  }

  /** @type {{ page?: string, hash?: string }} */
  let shown = {};

  /**
   * Each hash gets a new frame, since what was typed on the last belongs to another puzzle.
   * @type {(page: string) => Promise<void>}
   */
  async function show(page) {
    if (shown.page === page && shown.hash === location.hash) return;
    if (shown.page && shown.page !== page) scrollTo(0, 0);
    shown = { page, hash: location.hash };
    const { program, frame: name } = guessRoute(page);
    const wanted = byId(`frame-${name}`);
    document.documentElement.dataset.page = page;
    document.title = `${wanted.dataset.title} · Palpite`;
    app.querySelector(".frame")?.remove();
    loadFailed.hidden = panelFailed.hidden = true;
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
      const [at, keys] = typed();
      if (keys) announce("typed", `${at} ${keys}`);
    } catch (error) {
      console.error(error);
      frame.classList.add("failed");
      offerRetry();
    }
  }

  /** @type {(kind: string, request: string) => Promise<void>} */
  async function openPanel(kind, request) {
    const { hash } = location;
    panelFailed.hidden = true;
    document.body.ariaBusy = "true";
    try {
      await start("history");
      if (location.hash === hash) announce(kind, request);
    } catch {
      panelFailed.hidden = false;
      /** @type {HTMLElement} */ (panelFailed.lastElementChild).onclick = () =>
        openPanel(kind, request);
    }
    document.body.ariaBusy = null;
  }

  async function reloadAfresh() {
    document.body.ariaBusy = "true";
    await Promise.allSettled([download.replaceCached(), takeNewRelease()]);
    location.reload();
  }

  const guessPage = () => show(guessRoute().page);
  listen("page", show);
  for (const kind of ["panel", "result"]) {
    listen(kind, (request) => running.has("history") || openPanel(kind, request));
  }
  addEventListener("palpite:started", () =>
    setTimeout(() => start("history").catch(() => {}), HISTORY_DELAY),
  );
  addEventListener("hashchange", () => running.size || guessPage());
  /** @type {HTMLElement} */ (loadFailed.lastElementChild).onclick = reloadAfresh;
  guessPage();
})();
