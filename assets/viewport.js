// Tells the styles how much of the page is in view. An iPhone's keypad shrinks only the visual
// viewport, which no media query sees.
(() => {
  const SHORT = 500;
  const root = document.documentElement;

  function follow() {
    const { height = innerHeight, scale = 1, offsetTop = 0 } = window.visualViewport ?? {};
    // Pinching shrinks it too, and must leave the layout alone.
    const room = Math.round(height * scale);
    root.classList.toggle("short", room < SHORT);
    root.classList.toggle("keypad", room < SHORT && room < root.clientHeight - 50);
    root.style.setProperty("--view-height", `${room}px`);
    root.style.setProperty("--view-top", `${scale > 1 ? 0 : offsetTop}px`);
  }

  follow();
  addEventListener("resize", follow);
  window.visualViewport?.addEventListener("resize", follow);
  window.visualViewport?.addEventListener("scroll", follow);
})();
