// Sets the theme and the contrast before the first paint, and keeps them in step afterwards.
(() => {
  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const prefersContrast = matchMedia("(prefers-contrast: more)");

  function apply() {
    const { theme, contrast, page } = root.dataset;
    const isDark = theme === "2" || (theme !== "1" && prefersDark.matches);
    root.classList.toggle("dark", isDark);
    root.classList.toggle(
      "contrast",
      contrast === "1" || (contrast !== "2" && prefersContrast.matches),
    );
    const browserBar = document.querySelector("[name=theme-color]");
    const paper = page === "number" ? "#eeeeee" : "#f8f4ee";
    browserBar?.setAttribute("content", isDark ? "#16181d" : paper);
  }

  try {
    // The format is rules/src/settings.rs's. The app takes these attributes over when it starts.
    for (const line of (localStorage.getItem("palpite.settings") ?? "").split("\n")) {
      const [name, value] = line.split(" ");
      if (["theme", "contrast", "device"].includes(name)) root.dataset[name] = value;
    }
  } catch {
    // Storage is blocked, so the system's preferences stand.
  }
  apply();
  prefersDark.onchange = prefersContrast.onchange = apply;
  new MutationObserver(apply).observe(root, {
    attributeFilter: ["data-theme", "data-contrast", "data-page"],
  });
})();
