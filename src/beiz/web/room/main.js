// The page of one table, at /t/ID.

import { button } from "../base/ui/controls.js";
import { h } from "../base/dom.js";
import { patch } from "../base/patch.js";
import { startPage } from "../base/page.js";
import { onPreferences } from "../base/preferences.js";
import { t } from "../i18n/translate.js";
import { keepWorkerUpToDate } from "../notifications/start.js";
import { findSeat } from "../players/seats.js";
import { startTurnAlerts } from "./notices/turn-alerts.js";
import { readPersonalLink } from "./personal-link.js";
import { homeLink, createLayout } from "./layout.js";
import { announceChanges } from "./notices/announcements.js";
import { Table } from "./client/table.js";
import { loadContext } from "./context.js";
import { followWhenSlow } from "./slow/loading.js";

const page = h("div", { class: "room" });
let redraw = () => {};

/** @param {string} text @param {HTMLElement} [action] */
function showMessage(text, action) {
  const message = h("main", { class: "room-message stack" }, h("h1", { role: "status" }, text), action);
  patch(page, h("header", { class: "beam" }, homeLink()), message);
}

/** @param {Table} table @returns {Promise<void>} */
function firstState(table) {
  const home = () => h("a", { class: "button primary", href: "/" }, t("To the front page"));
  return new Promise((resolve) => {
    const stop = table.watch(() => {
      if (table.state) resolve(stop());
      else if (table.status === "missing") showMessage(t("There is no such table. Check the link, or ask for a new one."), home());
      else if (table.status === "private") showMessage(t("Only its players can follow this game."), home());
      else if (table.status === "offline") showMessage(t("Offline. Trying to reconnect."));
    });
  });
}

async function start() {
  const id = location.pathname.split("/")[2];
  document.body.append(page);
  await startPage(() => redraw());
  // Safari before 16 would draw a felt that nobody can play on.
  if (!CSS.supports("container-type: size")) return showMessage(t("This browser is too old to show the table. Update it, or try another."));
  await readPersonalLink(id);
  await findSeat(id);
  const table = new Table(id);
  await firstState(table);
  const context = await loadContext(table).catch((error) => {
    showMessage(t("The page did not load completely."), button(t("Try again"), () => location.reload()));
    throw error;
  });
  redraw = createLayout(page, context);
  redraw();
  table.watch(redraw);
  onPreferences(redraw);
  startTurnAlerts(context);
  announceChanges(table);
  followWhenSlow(context);
  keepWorkerUpToDate();
}

// Opening a personal link in this very tab changes only the fragment.
addEventListener("hashchange", () => location.reload());
void start();
