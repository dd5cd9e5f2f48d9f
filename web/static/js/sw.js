// The service worker. It serves one release, whole, from a cache of its own.
// The build defines RELEASE, so this file changes whenever any other does.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
const { scope } = worker.registration;
const family = `upstar ${scope} `;
const cacheName = family + RELEASE.version;

/** Fails, and keeps nothing, unless every file has the digest that it had in this release. */
async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll(Object.entries(RELEASE.files).map(([name, integrity]) => new Request(scope + name, { integrity, cache: "no-cache" })));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Another open page of the old release would be mixed with this one, so this one then waits. */
async function takeOver() {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter((page) => page.url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

/**
 * @param {string} name
 * @param {Request} request
 */
async function respond(name, request) {
  const kept = await caches.match(scope + name, { cacheName, ignoreVary: true });
  // A browser refuses a page that was redirected, as some hosts redirect index.html.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = (origin + pathname).replace(scope, "");
  const name = [path, `${path}index.html`, `${path}.html`].find((known) => Object.hasOwn(RELEASE.files, known));
  if (name && event.request.method === "GET") event.respondWith(respond(name, event.request));
});
