// What a page does at its start for an installed app, and for notifications. A first visit loads no more.

import { isInstalled } from "../base/device.js";

export async function keepWorkerUpToDate() {
  try {
    const isWanted = navigator.serviceWorker && (isInstalled() || (await navigator.serviceWorker.getRegistration("/")));
    if (isWanted) await (await import("./subscription.js")).refresh();
  } catch {
    // The next page tries again.
  }
}
