// The site's service worker. It shows notifications, and a notice in place of a page that cannot be
// reached. It caches none of the client. The slate has a worker of its own, which wins below /slate/.

const siteWorker = /** @type {any} */ (self);

/** @param {Request} request */
const pageOrNotice = (request) =>
  fetch(request).catch(async () => (await caches.match("/", { cacheName: "beiz-offline" })) ?? Response.error());

/** Goes to the page if it is open already. @param {string} path */
async function showPage(path) {
  const address = new URL(path, location.origin).href;
  /** @type {{url: string, focus(): Promise<unknown>}[]} */
  const pages = await siteWorker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (pages.find(({ url }) => url === address)?.focus() ?? siteWorker.clients.openWindow(address));
}

siteWorker.addEventListener("install", () => siteWorker.skipWaiting());
siteWorker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.mode === "navigate") event.respondWith(pageOrNotice(event.request));
});
siteWorker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, url, tag } = event.data.json();
  // With `renotify`, the next turn rings although the last one's notification is still there.
  const options = { body, tag, renotify: true, data: url, icon: "/static/icons/icon-192.png" };
  event.waitUntil(siteWorker.registration.showNotification(title, options));
});
siteWorker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data));
});
