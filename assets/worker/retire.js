// What `trunk serve` has in place of the service worker: it removes one that a release left at
// the same address, and reloads the stale page.
(() => {
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  async function retire() {
    await worker.registration.unregister();
    for (const tab of await worker.clients.matchAll({ type: "window" })) {
      // Going to the same hash would not load anything.
      tab.navigate(tab.url.split("#")[0]);
    }
  }

  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (event) => event.waitUntil(retire()));
})();
