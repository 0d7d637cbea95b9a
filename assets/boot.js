// Shows a page's static frame at once, and starts the app, which removes it.
/* global guessRoute, download, takeNewRelease, installWorker, canPlay */
(() => {
  /** After this long the player is offered a retry, though the download goes on. */
  const PATIENCE = 15_000;
  const byId = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));
  const [app, loadFailed] = ["app", "load-failed"].map(byId);

  /** @type {(text: string, key: string) => string} */
  const applyKey = (text, key) => (key === "⌫" ? text.slice(0, -1) : text + key);

  /**
   * Notes in a frame's attributes what is typed on it, for the game to make sense of: the field's
   * text, the value of each key pressed, a line break for each Enter, and the Unix time of the first.
   * @type {(frame: HTMLElement) => void}
   */
  function recordTyping(frame) {
    const field = frame.querySelector("input") ?? { value: "" };
    let typed = "";
    const publish = () => {
      frame.dataset.since ??= String(Math.floor(Date.now() / 1000));
      frame.dataset.typed = typed + field.value;
    };
    const note = (/** @type {string} */ key) => {
      typed += field.value + key;
      field.value = "";
      publish();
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
    frame.oninput = publish;
  }

  /** Each hash gets a new frame, since what was typed on the last belongs to another puzzle. */
  function showFrame() {
    app.querySelector(".frame")?.remove();
    if (app.querySelector("main")) return;

    const { page, frame: name } = guessRoute();
    document.documentElement.dataset.page = page;
    const frame = Object.assign(document.createElement("div"), { className: "frame" });
    frame.dataset.hash = location.hash;
    frame.append(
      /** @type {HTMLTemplateElement} */ (byId(`frame-${name}`)).content.cloneNode(true),
    );
    app.prepend(frame);
    // On a touch screen, only the number game wants the phone's own keys.
    const wantsFocus = matchMedia("(pointer: coarse)").matches ? "[inputmode]" : "input";
    /** @type {HTMLElement | null} */ (frame.querySelector(wantsFocus))?.focus({
      preventScroll: true,
    });
    recordTyping(frame);
  }

  async function start() {
    const offerRetry = () => (loadFailed.hidden = !canPlay);
    const timer = setTimeout(offerRetry, PATIENCE);
    try {
      await download.start();
      clearTimeout(timer);
      loadFailed.hidden = true;
      installWorker();
    } catch (error) {
      console.error(error);
      app.querySelector(".frame")?.classList.add("failed");
      offerRetry();
    }
  }

  async function reloadAfresh() {
    document.body.ariaBusy = "true";
    await Promise.allSettled([download.replaceCached(), takeNewRelease()]);
    location.reload();
  }

  // The app hears of a link first, by `popstate`, and shows the page if it has the code.
  addEventListener("hashchange", showFrame);
  /** @type {HTMLElement} */ (loadFailed.lastElementChild).onclick = reloadAfresh;
  showFrame();
  start();
})();
