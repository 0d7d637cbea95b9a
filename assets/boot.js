// Shows a game's static frame at once, and starts the game when its code arrives.
/* global gameInHash, download */
(() => {
  const byId = (/** @type {string} */ id) =>
    /** @type {HTMLElement} */ (document.getElementById(id));
  const app = byId("app");

  /** @type {(game: Game) => Promise<void>} */
  async function start(game) {
    const [module, wasm] = await download(game);
    await module.default({ module_or_path: wasm });
  }

  /** @type {(frame: HTMLElement) => void} */
  function fitBoards(frame) {
    const [, count, code = ""] =
      /palavra\/(?:([24])(?:\/|$)|desafio\/([\w-]+))/.exec(location.hash) ?? [];
    const boards = Number(count ?? { 14: 2, 27: 4 }[code.length] ?? 1);
    const table = /** @type {HTMLTableElement} */ (frame.querySelector("table"));
    frame.dataset.boards = String(boards);
    for (let extra = 1; extra < boards; extra++) table.rows[1].after(table.rows[1].cloneNode(true));
    for (let extra = 1; extra < boards; extra++) table.after(table.cloneNode(true));
  }

  /**
   * Returns what to call once the real game is on the page, to hand it what was typed.
   * @type {(game: Game) => () => void}
   */
  function showFrame(game) {
    const template = /** @type {HTMLTemplateElement} */ (byId(`${game}-frame`));
    const frame = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
    const field = /** @type {HTMLInputElement} */ (frame.querySelector("input"));
    frame.classList.add("frame");
    // The real game looks its parts up by id while the frame is still there.
    for (const part of frame.querySelectorAll("[id]")) part.removeAttribute("id");
    if (game === "word") fitBoards(frame);
    app.append(frame);
    if (game === "number" || !matchMedia("(pointer: coarse)").matches) {
      field.focus({ preventScroll: true });
    }

    let sent = "";
    field.onkeydown = (event) => void (event.key === "Enter" && (sent = field.value));
    // The focus stays in the field when a key is pressed on screen.
    frame
      .querySelector(".keyboard")
      ?.addEventListener("mousedown", (event) => event.preventDefault());
    frame.onclick = ({ target }) => {
      const { key, action } = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
      if (key && field.value.length < 5) field.value += key;
      if (action) field.value = action === "clear" ? "" : field.value.slice(0, -1);
    };

    return () => {
      const hadFocus = document.activeElement === field;
      frame.remove();
      const live = app.querySelector("input");
      if (!live) return;
      if (hadFocus) live.focus();
      if (!field.value) return;
      live.value = field.value;
      live.dispatchEvent(new InputEvent("input", { bubbles: true, data: field.value }));
      if (game === "word" && sent === field.value) live.form?.requestSubmit();
    };
  }

  /** @type {Partial<Record<Game, { started: Promise<void>, isRunning?: boolean }>>} */
  const games = {};

  function followHash() {
    const name = gameInHash();
    document.title = `Qual é ${name === "word" ? "a palavra" : "o número"}? · Palpite`;
    app.querySelector(".frame")?.remove();
    const game = (games[name] ??= { started: start(name) });
    byId("load-failed").hidden = true;
    if (game.isRunning) return;

    const handOver = showFrame(name);
    const frame = app.lastElementChild;
    game.started.then(
      () => {
        game.isRunning = true;
        if (frame?.isConnected) handOver();
        dispatchEvent(new Event("palpite:started"));
      },
      (error) => {
        console.error(error);
        if (frame?.isConnected) byId("load-failed").hidden = false;
      },
    );
  }

  byId("load-failed")
    .querySelector("button")
    ?.addEventListener("click", () => location.reload());
  addEventListener("hashchange", followHash);
  followHash();
})();
