// Shows a page's static frame at once. The app removes it when it has the page's code.
/* global guessRoute */
(() => {
  const byId = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));
  const root = document.documentElement;
  const app = byId("app");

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
    root.dataset.page = page;

    const frame = Object.assign(document.createElement("div"), { className: "frame" });
    frame.dataset.hash = location.hash;
    frame.append(
      /** @type {HTMLTemplateElement} */ (byId(`frame-${name}`)).content.cloneNode(true),
    );
    app.prepend(frame);

    // On a touch screen, only the number game wants the phone's own keys.
    const wantsFocus = matchMedia("(pointer: coarse)").matches ? "[inputmode]" : "input";
    const field = /** @type {HTMLElement | null} */ (frame.querySelector(wantsFocus));
    field?.focus({ preventScroll: true });
    recordTyping(frame);
  }

  /** Saves the first request its handshake, unless the player draws on the device. */
  function connectToRandApi() {
    const href = /** @type {HTMLMetaElement} */ (byId("rand-url")).content;
    if (root.dataset.page !== "number" || root.dataset.device === "1" || !/^http/.test(href))
      return;
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "preconnect", crossOrigin: "", href }));
  }

  // The app hears of a link first, by `popstate`, and shows the page if it has the code.
  addEventListener("hashchange", showFrame);
  showFrame();
  connectToRandApi();
})();
