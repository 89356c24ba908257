// What the page must tell its keeper: that something failed, or that the evening is less safe than it looks.

import { h } from "../base/dom.js";
import { toast } from "../base/ui/notices.js";
import { say } from "../i18n/names.js";
import { t } from "../i18n/translate.js";
import { unsaved } from "./storage/store.js";

/** An action that shows its failure instead of throwing it. @param {() => unknown} action */
export const explained = (action) => async () => {
  try {
    await action();
  } catch (error) {
    toast(say(error));
  }
};

/** @type {"pending" | "ready" | "failed"} */
let offline = "pending";

/** Has the service worker keep the page, and calls back once that has worked or failed. @param {() => void} report */
export function keepOffline(report) {
  if (!navigator.serviceWorker) return;
  /** @param {typeof offline} state */
  function reach(state) {
    if (offline !== "ready") offline = state;
    report();
  }
  void navigator.serviceWorker.ready.then(() => reach("ready"));
  navigator.serviceWorker
    .register(new URL("worker.js", import.meta.url), { updateViaCache: "none" })
    .then(({ installing }) => installing?.addEventListener("statechange", () => installing.state === "redundant" && reach("failed")))
    .catch(() => reach("failed"));
}

/** @param {string} text */
export const warning = (text) => h("p", { class: "slate-warning" }, text);

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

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

export const unsavedNotice = () =>
  unsaved.size > 0 && warning(t("This browser's storage is full or blocked. Back up the evenings before you close the page."));
