// Registers the service worker, and tells the user whether the page will work offline.

import { isInstalled } from "../base/device.js";
import { h } from "../base/dom.js";
import { t } from "../i18n/translate.js";
import { warning } from "./warnings.js";

/** @type {"pending" | "ready" | "failed"} */
let offline = "pending";

/** Calls back once the worker has cached the page, or has failed to. @param {() => void} report */
export function registerServiceWorker(report) {
  if (!navigator.serviceWorker) return;
  /** @param {typeof offline} state */
  function setStatus(state) {
    if (offline !== "ready") offline = state;
    report();
  }
  // Not `serviceWorker.ready`, which the site's own worker would satisfy as well.
  /** @param {ServiceWorkerRegistration} registration */
  function follow(registration) {
    const coming = registration.installing ?? registration.waiting;
    if (registration.active) return setStatus("ready");
    coming?.addEventListener("statechange", () => {
      if (registration.active) setStatus("ready");
      else if (coming.state === "redundant") setStatus("failed");
    });
  }
  navigator.serviceWorker.register(new URL("worker.js", import.meta.url), { updateViaCache: "none" }).then(follow).catch(() => setStatus("failed"));
}

function readyText() {
  if (isInstalled()) return t("Ready for use offline.");
  // Only Apple's browsers have this property.
  return "standalone" in navigator
    ? t("Ready for use offline. Safari may clear it after a week unused, so tap Share, then Add to Home Screen. The app starts empty: take your evenings along as a backup.")
    : t("Ready for use offline. Add this page to the home screen, and it opens like an app.");
}

export function offlineNotice() {
  if (!isSecureContext) {
    return warning(t("This address has no HTTPS. The open page keeps working without the server, but it cannot be reloaded offline."));
  }
  if (!navigator.serviceWorker || offline === "failed") {
    return warning(t("This browser did not store the page. It keeps working while it is open, but it cannot be reloaded offline."));
  }
  return h("p", { class: "muted" }, offline === "ready" ? readyText() : t("Storing the page for use offline…"));
}
