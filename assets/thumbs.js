// Makes a click of each touch on the on-screen keyboard. Browsers make none of two that overlap,
// which is how two thumbs type.
(() => {
  /** A touch that strays further than this many pixels is a scroll. */
  const SLACK = 15;

  /** @type {{ start: Touch, key: HTMLButtonElement }[]} In the order in which they landed. */
  let held = [];

  /** @type {(target: EventTarget | null) => HTMLButtonElement | null} */
  const keyAt = (target) => (target instanceof Element ? target.closest(".keyboard button") : null);

  /** @type {(event: TouchEvent) => void} */
  function land({ changedTouches }) {
    for (const start of changedTouches) {
      const key = keyAt(start.target);
      if (key) held.push({ start, key });
    }
  }

  /** @type {(event: TouchEvent) => void} */
  function dropStrays({ changedTouches, type }) {
    for (const { identifier, screenX, screenY } of changedTouches) {
      const stays = (/** @type {Touch} */ start) =>
        type !== "touchcancel" &&
        Math.hypot(screenX - start.screenX, screenY - start.screenY) < SLACK;
      held = held.filter(({ start }) => start.identifier !== identifier || stays(start));
    }
  }

  /**
   * A lifted touch types those that landed before it too, lifted or not.
   * @type {(event: TouchEvent) => Promise<void>}
   */
  async function lift(event) {
    if (!keyAt(event.target)) return;
    if (event.cancelable) event.preventDefault();
    dropStrays(event);
    const lifted = [...event.changedTouches].map(({ identifier }) => identifier);
    const last = held.findLastIndex(({ start }) => lifted.includes(start.identifier));
    for (const { start, key } of held.splice(0, last + 1)) {
      // The letter before may have just enabled ENVIAR, which the game shows a moment later.
      if (key.disabled) await new Promise((resume) => setTimeout(resume));
      const { clientX, clientY } = start;
      const click = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
      if (!key.disabled) key.dispatchEvent(new MouseEvent("click", click));
    }
  }

  addEventListener("touchstart", land, { passive: true });
  addEventListener("touchmove", dropStrays, { passive: true });
  addEventListener("touchcancel", dropStrays);
  addEventListener("touchend", lift);
})();
