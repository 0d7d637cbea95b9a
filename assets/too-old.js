// Says so to a browser that lacks what the games need. It uses no syntax that those cannot parse.
(function () {
  var canPlay = window.CSS && CSS.supports("(height: calc(1cqh + 1dvh)) and selector(:has(a))");
  var notice = /** @type {HTMLElement} */ (document.getElementById("too-old"));
  notice.hidden = Boolean(canPlay);
})();
