// The service worker. It keeps one whole release of the page, and answers from it first:
// in a pub, a weak signal that never answers is more common than none.

const worker = /** @type {any} */ (self);
worker.importScripts("files.js");

/** @type {{version: string, files: string[]}} */
const { version, files } = worker.shipped;
const FAMILY = `beiz ${worker.registration.scope} `;
const RELEASE = FAMILY + version;

async function keepRelease() {
  const cache = await caches.open(RELEASE);
  // The page is kept under its folder's address, to which many hosts redirect index.html.
  const addresses = files.map((file) => file.replace(/index\.html$/, ""));
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOthers() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== RELEASE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName: RELEASE })) ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOthers()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
