// Registers the site's service worker, and stores the notice that it shows while there is no connection.

import { h } from "../base/dom.js";
import { t } from "../i18n/translate.js";

// The notice comes without the site's style sheets.
const STYLE = `body { margin: 0; padding: 20vh 2rem; background: #4b2c18; color: #f6e7c4; font: 1.1rem/1.5 system-ui; text-align: center; }
a { display: block; padding: 0.75rem; color: inherit; }`;

async function storeOfflineNotice() {
  const { lang, dir } = document.documentElement;
  const head = h("head", null, h("meta", { name: "viewport", content: "width=device-width" }), h("title", null, "Beiz"), h("link", { rel: "stylesheet", href: `data:text/css,${encodeURIComponent(STYLE)}` }));
  const links = [h("a", { href: "" }, t("Try again")), (await caches.match("/slate/")) && h("a", { href: "/slate/" }, t("Keep the slate"))];
  const body = h("body", null, h("h1", null, "Beiz"), h("p", null, t("The server cannot be reached. Check your connection.")), links);
  const page = `<!doctype html>${new XMLSerializer().serializeToString(h("html", { lang, dir }, head, body))}`;
  const cache = await caches.open("beiz-offline");
  await cache.put("/", new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** Gives the registration once its worker is active. */
export async function registerWorker() {
  await navigator.serviceWorker.register("/worker.js");
  await storeOfflineNotice();
  return navigator.serviceWorker.ready;
}
