// Installs the service worker, and offers a new release without ever forcing it.
(() => {
  async function register() {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("sw.js");
    const offer = /** @type {HTMLElement} */ (document.getElementById("update"));
    const [accept, postpone] = offer.querySelectorAll("button");
    let hasRelease = Boolean(workers.controller);
    let isAccepted = false;

    const offerIfWaiting = () => {
      if (registration.waiting && workers.controller) offer.hidden = false;
    };
    const watchInstall = () =>
      registration.installing?.addEventListener("statechange", offerIfWaiting);
    offerIfWaiting();
    watchInstall();
    registration.onupdatefound = watchInstall;

    workers.oncontrollerchange = () => {
      if (isAccepted) location.reload();
      // Another tab accepted. This one plays on with its own files.
      else if (hasRelease) offer.hidden = false;
      hasRelease = true;
    };
    accept.onclick = () => {
      isAccepted = true;
      if (registration.waiting) registration.waiting.postMessage("take over");
      else location.reload();
    };
    postpone.onclick = () => (offer.hidden = true);

    const lookForRelease = () => void (document.hidden || registration.update().catch(() => {}));
    // Browsers choose their own moment to look, and an installed app may go for weeks without a load.
    if (hasRelease) lookForRelease();
    document.addEventListener("visibilitychange", lookForRelease);
  }

  // Not before the game runs, so that the download for offline play does not slow it. Without a
  // service worker, as on plain HTTP, the game simply needs the network.
  const tryToRegister = () => register().catch(() => {});
  if (!document.querySelector("[name=dev-server]")) {
    addEventListener("palpite:started", tryToRegister, { once: true });
  }
})();
