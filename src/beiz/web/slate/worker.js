// The service worker. It caches one whole release of the page, and answers from the cache first:
// in a pub, a weak signal that never answers is more common than no signal.
//
// A page that is open during an upgrade keeps its own release until it closes, because a module that
// it loads later may have moved or changed in the new one.

const worker = /** @type {any} */ (self);
worker.importScripts("files.js");

/** @type {{version: string, files: string[]}} */
const { version, files } = worker.shipped;
const CACHE_PREFIX = `beiz ${worker.registration.scope} `;
const CACHE_NAME = CACHE_PREFIX + version;

async function install() {
  const cache = await caches.open(CACHE_NAME);
  // The page is cached under its folder's address, to which many hosts redirect index.html.
  const addresses = files.map((file) => file.replace(/index\.html$/, ""));
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
  await tiePagesToPreviousRelease();
  await worker.skipWaiting();
}

/** The caches of earlier releases, the oldest first. A later cache belongs to a worker that is installing. */
async function oldCaches() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  return names.slice(0, Math.max(0, names.indexOf(CACHE_NAME)));
}

/** The ids of the open slate pages, whichever worker serves them. */
async function openPages() {
  /** @type {{id: string, url: string}[]} */
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  return pages.filter(({ url }) => url.startsWith(worker.registration.scope)).map(({ id }) => id);
}

/** The address of the empty entry which says that a page belongs to a cache's release. @param {string} page */
const pageEntry = (page) => `pages/${page}`;

/** @param {string} page A client's id. */
async function cacheOf(page) {
  for (const cacheName of await oldCaches()) if (await caches.match(pageEntry(page), { cacheName })) return cacheName;
  return CACHE_NAME;
}

async function deleteUnusedCaches() {
  const old = await oldCaches();
  if (!old.length) return;
  const used = await Promise.all((await openPages()).map(cacheOf));
  await Promise.all(old.filter((name) => !used.includes(name)).map((name) => caches.delete(name)));
}

/** Runs at installation, since Chromium hands requests to a new worker before its activation has finished. */
async function tiePagesToPreviousRelease() {
  let previous;
  // An installation that failed has left an empty cache, without the page.
  for (const cacheName of await oldCaches()) if (await caches.match("./", { cacheName })) previous = await caches.open(cacheName);
  for (const page of await openPages()) await previous?.put(pageEntry(page), new Response());
}

/** @param {{request: Request, clientId: string}} event */
async function respond({ request, clientId }) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const cacheName = request.mode === "navigate" ? CACHE_NAME : await cacheOf(clientId);
  return (await caches.match(address, { cacheName })) ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim().then(deleteUnusedCaches)));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method !== "GET") return;
  event.respondWith(respond(event));
  event.waitUntil(deleteUnusedCaches());
});
