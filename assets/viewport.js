// Tells the styles how much of the page is in view. An iPhone's keypad shrinks only the visual
// viewport, which no media query sees.
(() => {
  /** The styles' breakpoints of height. Each is a class while less than that is in view. */
  const HEIGHTS = { compact: 621, short: 500, cramped: 401 };
  const root = document.documentElement;

  function follow() {
    const { height = innerHeight, scale = 1, offsetTop = 0 } = window.visualViewport ?? {};
    // Pinching shrinks it too, and must leave the layout alone.
    const room = Math.round(height * scale);
    for (const [name, limit] of Object.entries(HEIGHTS)) root.classList.toggle(name, room < limit);
    root.classList.toggle("keypad", room < HEIGHTS.short && room < root.clientHeight - 50);
    root.style.setProperty("--view-height", `${room}px`);
    root.style.setProperty("--view-top", `${scale > 1 ? 0 : offsetTop}px`);
  }

  follow();
  addEventListener("resize", follow);
  window.visualViewport?.addEventListener("resize", follow);
  window.visualViewport?.addEventListener("scroll", follow);
})();
