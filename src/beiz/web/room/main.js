// The page of one table, at /t/ID.

import { button } from "../base/ui/controls.js";
import { fill, h } from "../base/dom.js";
import { startPage } from "../base/page.js";
import { onPreferences } from "../base/preferences.js";
import { t } from "../i18n/translate.js";
import { startAlerts } from "./notices/turn-alerts.js";
import { arrive } from "./personal-link.js";
import { homeLink, openFrame } from "./layout.js";
import { reportNews } from "./notices/announcements.js";
import { Table } from "./client/table.js";
import { visitOf } from "./context.js";

const page = h("div", { class: "room" });
/** @type {import("./context.js").Visit | undefined} */
let visit;
/** @type {ReturnType<typeof openFrame> | undefined} */
let frame;

/** @param {string} text @param {HTMLElement} [way] */
function showDoor(text, way) {
  const note = h("main", { class: "door stack" }, h("h1", { role: "status" }, text), way);
  fill(page, h("header", { class: "beam" }, homeLink()), note);
}

function draw() {
  if (!visit) return;
  frame?.destroy();
  frame = openFrame(visit);
  frame.update();
}

function update() {
  if (frame?.started === visit?.table.state.table.started) frame?.update();
  else draw();
}

/** @param {Table} table @returns {Promise<void>} */
function firstState(table) {
  return new Promise((resolve) => {
    const stop = table.watch(() => {
      if (table.state) resolve(stop());
      else if (table.link === "missing") {
        const home = h("a", { class: "button primary", href: "/" }, t("To the front page"));
        showDoor(t("There is no such table. Check the link, or ask for a new one."), home);
      } else if (table.link === "offline") showDoor(t("Offline. Your seat waits while we reconnect."));
    });
  });
}

async function start() {
  const id = location.pathname.split("/")[2];
  document.body.append(page);
  await startPage(draw);
  // Safari before 16 would draw a felt that nobody can play on.
  if (!CSS.supports("container-type: size")) return showDoor(t("This browser is too old to show the table. Update it, or try another."));
  await arrive(id);
  const table = new Table(id);
  await firstState(table);
  try {
    visit = await visitOf(table);
  } catch (error) {
    showDoor(t("The page did not load completely."), button(t("Try again"), () => location.reload()));
    throw error;
  }
  draw();
  table.watch(update);
  onPreferences(update);
  startAlerts(visit);
  reportNews(table);
}

// Opening a personal link in this very tab changes only the fragment.
addEventListener("hashchange", () => location.reload());
void start();
