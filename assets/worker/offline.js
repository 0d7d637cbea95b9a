// The service worker: serves one whole release from its cache. The build puts RELEASE before it.
/* global RELEASE */
(() => {
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const { scope } = worker.registration;
  // Other sites may share this origin, in other folders.
  const prefix = `palpite ${scope} `;
  const cacheName = prefix + RELEASE.id;

  /**
   * The checksum fails it if the host is between two releases.
   * @type {(file: [string, string]) => Promise<[string, Response]>}
   */
  async function download([name, integrity]) {
    const fresh = () => fetch(name, { integrity, cache: "reload" });
    // The page has fetched most files already, but the browser's copy may be a 404 or cut short.
    return [name, await fetch(name, { integrity, cache: "force-cache" }).catch(fresh)];
  }

  async function fill() {
    const files = await Promise.all(Object.entries(RELEASE.files).map(download));
    const cache = await caches.open(cacheName);
    await Promise.all(files.map((file) => cache.put(...file)));
  }

  /** @type {Promise<void> | undefined} */
  let refilling;
  const refill = () => (refilling ??= fill().finally(() => (refilling = undefined)));

  async function activate() {
    // A tab of an older release may yet ask for its other game.
    const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
    if (tabs.filter((tab) => tab.url.startsWith(scope)).length <= 1) {
      const old = (await caches.keys()).filter(
        (name) => name.startsWith(prefix) && name !== cacheName,
      );
      await Promise.all(old.map((name) => caches.delete(name)));
    }
    await worker.clients.claim();
  }

  /** @type {(event: FetchEvent, name: string) => Promise<Response>} */
  async function respond(event, name) {
    const isOurs = name in RELEASE.files;
    const cached = await caches.match(name, isOurs ? { cacheName } : {});
    // The browser, or another site on this origin, has emptied the cache.
    if (isOurs && !cached) event.waitUntil(refill().catch(() => {}));
    return cached ?? fetch(event.request);
  }

  worker.addEventListener("install", (event) => event.waitUntil(fill()));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("message", () => worker.skipWaiting());
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    // The rand API asks for no-store, wherever it is hosted.
    if (!request.url.startsWith(scope) || request.cache === "no-store") return;
    const name = request.url.slice(scope.length).split(/[?#]/)[0];
    event.respondWith(respond(event, name === "" || name === "index.html" ? "./" : name));
  });
})();
