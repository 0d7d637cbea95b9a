// Installs the service worker, and offers a new release without ever forcing it.
/* exported takeNewRelease, installWorker */

/** For a release that did not start: hands over to a newer one, if the host has it. */
async function takeNewRelease() {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update().catch(() => {});
  const newest = registration?.installing ?? registration?.waiting;
  while (newest && newest.state !== "activated" && newest.state !== "redundant") {
    if (newest.state === "installed") newest.postMessage("take over");
    await new Promise((resolve) => (newest.onstatechange = resolve));
  }
}

/** For once the app runs, so that the download for offline play does not slow its start. */
const installWorker = (() => {
  const workers = navigator.serviceWorker;
  // Without a service worker, as on plain HTTP, the game simply needs the network.
  if (!workers) return () => {};

  const offer = /** @type {HTMLElement} */ (document.getElementById("update"));
  const [accept, postpone] = offer.querySelectorAll("button");
  // The worker of a copy in a folder above controls this page until it has its own.
  const isOurs = () => workers.controller?.scriptURL === new URL("sw.js", location.href).href;
  let hasRelease = isOurs();
  let isAccepted = false;

  function followRelease() {
    if (isAccepted) return location.reload();
    // Another tab accepted. This one plays on with its own files.
    if (hasRelease && isOurs()) {
      accept.onclick = () => location.reload();
      offer.hidden = false;
    }
    hasRelease = isOurs();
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
      if (registration.waiting && hasRelease) offer.hidden = false;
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
    return () => {};
  }
  // At once, since another tab may accept a release before this one has registered.
  workers.oncontrollerchange = followRelease;
  accept.onclick = acceptRelease;
  postpone.onclick = () => (offer.hidden = true);
  return () => void register().catch(() => {});
})();
