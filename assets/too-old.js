// Tells a browser that cannot run the games why. It uses no syntax that an old one cannot parse.
/* global loader */
(function () {
  var hasStyles = window.CSS && CSS.supports("(height: calc(1cqh + 1dvh)) and selector(:has(a))");
  // Ranges in media queries came with Safari 16.4, and before the other browsers' floors.
  var isRecent = hasStyles && matchMedia("(width >= 0px)").matches && typeof loader === "object";
  var obstacle = !isRecent ? "too-old" : typeof WebAssembly === "object" ? "" : "no-wasm";
  var notice = document.getElementById(obstacle);
  if (notice) notice.hidden = false;
})();
