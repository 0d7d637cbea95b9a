// The service worker: serves one whole release from its cache. The build puts RELEASE before it.
/* global RELEASE */
(() => {
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const { scope } = worker.registration;
  // Other sites may share this origin, in other folders.
  const prefix = `palpite ${scope} `;
  const cacheName = prefix + RELEASE.id;

  /** What has arrived stays, so an install that failed goes on from where it stopped. */
  async function fill() {
    const cache = await caches.open(cacheName);
    // The checksum fails a file if the host is between two releases.
    for (const [name, integrity] of Object.entries(RELEASE.files)) {
      if (await cache.match(name)) continue;
      const fresh = () => fetch(name, { integrity, cache: "reload" });
      // The page has fetched most files already, but the browser's copy may be a 404 or cut short.
      await cache.put(name, await fetch(name, { integrity, cache: "force-cache" }).catch(fresh));
    }
  }

  /** @type {Promise<void> | undefined} */
  let refilling;
  const refill = () => (refilling ??= fill().finally(() => (refilling = undefined)));

  async function activate() {
    const isOld = (/** @type {string} */ name) => name.startsWith(prefix) && name !== cacheName;
    await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
    await worker.clients.claim();
  }

  /** @type {(event: FetchEvent, name: string) => Promise<Response>} */
  async function respond(event, name) {
    const cached = await caches.match(name, { cacheName });
    // The browser, or another site on this origin, has emptied the cache.
    if (name in RELEASE.files && !cached) event.waitUntil(refill().catch(() => {}));
    return cached ?? fetch(event.request);
  }

  worker.addEventListener("install", (event) =>
    event.waitUntil(fill().then(() => worker.skipWaiting())),
  );
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    // The rand API asks for no-store, wherever it is hosted.
    if (!request.url.startsWith(scope) || request.cache === "no-store") return;
    const name = request.url.slice(scope.length).split(/[?#]/)[0];
    event.respondWith(respond(event, name === "" || name === "index.html" ? "./" : name));
  });
})();
