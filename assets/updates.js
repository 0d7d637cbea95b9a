// Installs the service worker, and offers a new release without ever forcing it.
(() => {
  const workers = navigator.serviceWorker;
  // Without a service worker, as on plain HTTP, the game simply needs the network.
  if (!workers) return;

  const offer = /** @type {HTMLElement} */ (document.getElementById("update"));
  const [accept, postpone] = offer.querySelectorAll("button");
  let hasRelease = Boolean(workers.controller);
  let isAccepted = false;

  function followRelease() {
    if (isAccepted) location.reload();
    // Another tab accepted. This one plays on with its own files.
    else if (hasRelease) offer.hidden = false;
    hasRelease = true;
  }

  async function acceptRelease() {
    isAccepted = true;
    const waiting = (await workers.getRegistration())?.waiting;
    if (waiting) waiting.postMessage("take over");
    else location.reload();
  }

  async function register() {
    const registration = await workers.register("sw.js");
    const offerIfWaiting = () => {
      if (registration.waiting && workers.controller) offer.hidden = false;
    };
    const watchInstall = () =>
      registration.installing?.addEventListener("statechange", offerIfWaiting);
    offerIfWaiting();
    watchInstall();
    registration.onupdatefound = watchInstall;

    const lookForRelease = () => void (document.hidden || registration.update().catch(() => {}));
    // Browsers choose their own moment to look, and an installed app may go for weeks without a load.
    if (hasRelease) lookForRelease();
    document.addEventListener("visibilitychange", lookForRelease);
  }

  function isDevServer() {
    // With --no-autoreload the build cannot tell, but Trunk.toml has the server send a header.
    const [load] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const hasHeader = load?.serverTiming?.some(({ name }) => name === "dev-server");
    return hasHeader || document.querySelector("[name=dev-server]") !== null;
  }

  if (isDevServer()) {
    // A release that was once served from this address may have left its worker.
    workers.getRegistration().then((registration) => registration?.unregister());
    return;
  }
  // At once, since another tab may accept a release before this one has registered.
  workers.oncontrollerchange = followRelease;
  accept.onclick = acceptRelease;
  postpone.onclick = () => (offer.hidden = true);
  // Not before the game runs, so that the download for offline play does not slow it.
  addEventListener("palpite:started", () => register().catch(() => {}), { once: true });
})();
