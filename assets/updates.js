// Installs the service worker, and moves the page to a new release when that disturbs nobody.
/* global loader */
(() => {
  const workers = navigator.serviceWorker;
  // Without a service worker, as on plain HTTP, the game simply needs the network.
  if (!workers) return;

  // Trunk.toml has `trunk serve` send a header.
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (load?.serverTiming?.some(({ name }) => name === "dev-server")) {
    // A release that was once served from this address may have left its worker.
    return void workers.getRegistration().then((registration) => registration?.unregister());
  }

  // The worker of a copy in a folder above controls this page until it has its own.
  const isOurs = () => workers.controller?.scriptURL === new URL("sw.js", location.href).href;
  let hasWorker = isOurs();
  let isOutdated = false;
  /** Since the page was opened, or last came back into view. */
  let isInUse = false;

  function reloadIfOutdated() {
    // The app sets this while records that storage refused are in memory only.
    if (isOutdated && document.documentElement.dataset.unsaved !== "true") location.reload();
  }

  function reloadUnlessInUse() {
    if (!isInUse && !document.hidden && !document.querySelector("dialog")) reloadIfOutdated();
  }

  const lookForRelease = () =>
    workers
      .getRegistration()
      .then((registration) => registration?.update())
      .catch(() => {});

  async function install() {
    while (!isOurs()) {
      await workers.register("sw.js").catch(() => {});
      await loader.nextRetry();
    }
  }

  workers.oncontrollerchange = () => {
    isOutdated ||= hasWorker;
    hasWorker = isOurs();
    reloadUnlessInUse();
  };
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => (isInUse = true), true);
  addEventListener("hashchange", reloadIfOutdated);
  // An installed app may go for weeks without a load.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    isInUse = false;
    reloadUnlessInUse();
    lookForRelease();
  });
  addEventListener("online", lookForRelease);
  // Not sooner: Chrome keeps a new worker waiting for as long as the old one has requests to answer.
  addEventListener("downloaded", hasWorker ? lookForRelease : install);
})();
