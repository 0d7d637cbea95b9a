// The service worker: serves one whole release from its cache. The build puts RELEASE before it.
/* global RELEASE */
(() => {
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const { scope } = worker.registration;
  // Other sites may share this origin, in other folders.
  const prefix = `palpite ${scope} `;
  const cacheName = prefix + RELEASE.id;

  async function install() {
    // The checksums fail the install if the host is between two releases.
    const requests = Object.entries(RELEASE.files).map(([name, integrity]) => {
      const isNamedByContent = /-[0-9a-f]{16}\./.test(name);
      return new Request(name, { integrity, cache: isNamedByContent ? "force-cache" : "no-cache" });
    });
    await (await caches.open(cacheName)).addAll(requests);
  }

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

  /** @type {(request: Request, name: string) => Promise<Response>} */
  async function respond(request, name) {
    const cached = await caches.match(name, name in RELEASE.files ? { cacheName } : {});
    return cached ?? fetch(request);
  }

  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("message", () => worker.skipWaiting());
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    // The rand API asks for no-store, wherever it is hosted.
    if (!request.url.startsWith(scope) || request.cache === "no-store") return;
    const name = request.url.slice(scope.length).split(/[?#]/)[0];
    event.respondWith(respond(request, name === "" || name === "index.html" ? "./" : name));
  });
})();
