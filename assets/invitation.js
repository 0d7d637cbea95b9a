// Tells a newcomer where a friend's link has brought them, from the first paint to their first guess.
// docs/games.md has the format of a duel's games.
(() => {
  const notice = /** @type {HTMLElement} */ (document.getElementById("invitation"));
  const dismiss = () => (notice.hidden = true);
  const isGame = (/** @type {string} */ text) => /palpite\.\w+\.open/.test(text);
  try {
    const [, code] = /duelo\/([\w-]+)/.exec(location.hash.slice(0, 2000)) ?? [];
    if (!code || Object.keys(localStorage).some(isGame)) return;
    const bytes = atob(code.replace(/-/g, "+").replace(/_/g, "/"));
    const game = new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
    const [, name] = /^(.*):[\w,]+\.$/.exec(game) ?? [];
    const shown = [...name.replace(/\p{C}/gu, "").trim()].slice(0, 20).join("");
    if (shown) notice.querySelector("bdi")?.replaceChildren(shown);
    notice.hidden = false;
  } catch {
    // The game says what is wrong with a link, or with storage.
  }
  notice.onmousedown = (event) => event.preventDefault();
  notice.onclick = dismiss;
  addEventListener("hashchange", dismiss);
  addEventListener(
    "palpite",
    (event) => isGame(/** @type {CustomEvent<string>} */ (event).detail) && dismiss(),
  );
})();
