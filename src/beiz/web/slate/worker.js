// The service worker. It caches one whole release of the page, and answers from the cache first:
// in a pub, a weak signal that never answers is more common than no signal.

const worker = /** @type {any} */ (self);
worker.importScripts("files.js");

/** @type {{version: string, files: string[]}} */
const { version, files } = worker.shipped;
const CACHE_PREFIX = `beiz ${worker.registration.scope} `;
const CACHE_NAME = CACHE_PREFIX + version;

async function cacheRelease() {
  const cache = await caches.open(CACHE_NAME);
  // The page is cached under its folder's address, to which many hosts redirect index.html.
  const addresses = files.map((file) => file.replace(/index\.html$/, ""));
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function deleteOldCaches() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName: CACHE_NAME })) ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(cacheRelease()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(deleteOldCaches()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
