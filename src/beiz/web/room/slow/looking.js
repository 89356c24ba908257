// Tells the server what the player of a slow game has seen, and shows them what they have missed.

import { openRecap } from "./recap.js";

/** Takes a table's notifications off this device's screen. @param {string} id */
async function closeNotifications(id) {
  const registration = await navigator.serviceWorker?.getRegistration("/");
  for (const shown of (await registration?.getNotifications?.()) ?? []) if (shown.data === `/t/${id}`) shown.close();
}

/** @param {import("../context.js").TableContext} context */
export function followLooks(context) {
  const { table } = context;
  let wasAway = true;
  let isCatchingUp = false;
  let toldVersion = -1;
  /** @type {ReturnType<typeof openRecap> | undefined} */
  let recap;

  function update() {
    if (document.hidden || !["live", "polling"].includes(table.status)) wasAway = true;
    else if (!isCatchingUp) look();
  }

  function look() {
    const { version, own, table: { slow, started } } = table.state;
    if (slow && wasAway && own?.unseen_moves && version !== toldVersion) {
      recap?.close();
      recap = openRecap(context);
    }
    if (wasAway) closeNotifications(table.id).catch(() => {});
    wasAway = false;
    // Also with no unseen move, as at the start: it keeps a notification from being sent.
    if (!slow || !started || !own || version === toldVersion) return;
    toldVersion = version;
    table.request("PATCH", "/seats/me", { seen: version }, { retries: 2 }).catch(() => {});
  }

  // A phone that wakes up holds an old state, and a socket that only looks open.
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) {
      isCatchingUp = true;
      await table.request("GET", "").catch(() => {});
      isCatchingUp = false;
    }
    update();
  });
  table.watch(update);
  update();
}
