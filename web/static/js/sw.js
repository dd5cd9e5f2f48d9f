// The service worker. It serves one release, whole, from a cache of its own.
// The build defines RELEASE, so this file changes whenever any other does.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
const { scope } = worker.registration;
const family = `upstar ${scope} `;
const cacheName = family + RELEASE.version;

/** Every release of this file holds these words, and no other project's file does. */
const signature = "Upstar keeps this site for use offline";
/** The milliseconds that a visit waits to hear whether the site is still there. */
const patience = 500;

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

/** Whether the host answers, and no longer has this file. A host that is down or busy does not count. */
async function isGone() {
  try {
    const response = await fetch(worker.location.href, { cache: "no-cache" });
    if (response.status >= 500 || response.status === 429) return false;
    return !(await response.text()).includes(signature);
  } catch {
    return false;
  }
}

/** Steps aside for whatever is now served at this address, such as another project on the same port. */
async function leaveIfGone() {
  if (!(await isGone())) return;
  const ours = (await caches.keys()).filter((name) => name.startsWith(family));
  await Promise.all([worker.registration.unregister(), ...ours.map((name) => caches.delete(name))]);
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
  const checked = event.request.mode === "navigate" ? leaveIfGone() : Promise.resolve();
  event.waitUntil(checked);
  if (!name || event.request.method !== "GET") return;
  const waited = Promise.race([checked, new Promise((done) => setTimeout(done, patience))]);
  event.respondWith(waited.then(() => respond(name, event.request)));
});
