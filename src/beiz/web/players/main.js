// The player's own page, at /players/.

import { h } from "../base/dom.js";
import { startPage } from "../base/page.js";
import { patch } from "../base/patch.js";
import { button, iconButton, iconLink } from "../base/ui/controls.js";
import { askText } from "../base/ui/dialog.js";
import { openPreferences } from "../base/ui/preferences-dialog.js";
import { messageText } from "../i18n/names.js";
import { t } from "../i18n/translate.js";
import { fetchServerInfo } from "../room/client/server-info.js";
import { asPlayer, becomePlayer, currentPlayer, ensurePlayer, isRevoked } from "./identity.js";
import { followLink } from "./linking.js";
import { syncSeats } from "./seats.js";
import { panel, showingErrors } from "./section.js";
import { devices } from "./sections/devices.js";
import { finishedGames, runningGames } from "./sections/games.js";
import { notifications } from "./sections/notifications.js";
import { losses } from "./sections/losses.js";
import { record } from "./sections/record.js";
import { storedData } from "./sections/stored-data.js";

/** From top to bottom. @type {import("./section.js").Section[]} */
const SECTIONS = [runningGames, record, losses, finishedGames, notifications, devices, storedData];

const root = h("div", { class: "player" });
/** @type {() => void} */
let redraw = () => {};
let loads = 0;

/** @param {string} title @param {import("../base/dom.js").Child} content @param {HTMLElement} [action] */
function show(title, content, action) {
  document.title = `${title} · Beiz`;
  const settings = iconButton("settings", t("Preferences"), () => openPreferences({ playing: false }));
  const header = h("header", { class: "beam" }, iconLink("back", t("Back"), "/"), h("h1", { class: "grow" }, h("bdi", null, title)), action, settings);
  patch(root, header, h("main", { class: "column stack" }, content));
}

/** @param {string} value */
async function rename(value) {
  const limit = (await fetchServerInfo()).limits.name_length;
  const name = await askText(t("Change your name"), t("Your name"), { value, limit });
  if (!name) return;
  becomePlayer(await ensurePlayer(name));
  await reload();
}

const showWelcome = () =>
  show(t("Your page"), [
    panel(
      t("No games yet"),
      h("p", null, t("Sit down at any table, and this page keeps your games, your record and your rating. You need no e-mail and no password.")),
      h("a", { class: "button primary", href: "/" }, t("To the front page")),
    ),
    panel(t("Have you played on another device?"), h("p", null, t("Open this page there, choose “Add a device”, and scan the code with this one."))),
  ]);

/** @param {unknown} error */
const showError = (error) =>
  show(t("Your page"), h("div", { class: "panel stack" }, h("p", { role: "alert" }, messageText(error)), button(t("Try again"), reload)));

/** @returns {Promise<() => void>} what draws the page */
async function fetchPage() {
  await syncSeats();
  const player = await currentPlayer();
  if (!player) return showWelcome;
  const me = await asPlayer("GET", "/api/me", undefined, { retries: 2 });
  if (me.id !== player.id || me.name !== player.name) becomePlayer({ ...player, ...me });
  const views = await Promise.all(SECTIONS.map((section) => section({ me, reload, redraw: () => redraw() })));
  return () => show(me.name, views.map((view) => view()), iconButton("edit", t("Change your name"), showingErrors(() => rename(me.name))));
}

async function reload() {
  const load = ++loads;
  const draw = await fetchPage().catch((error) => (isRevoked(error) ? showWelcome : () => showError(error)));
  if (load !== loads) return;
  redraw = draw;
  redraw();
}

async function open() {
  if (location.hash === "#notifications") document.getElementById("notifications")?.scrollIntoView();
  else if (await followLink()) await reload();
}

document.body.append(root);
addEventListener("hashchange", open);
addEventListener("pageshow", (event) => event.persisted && reload());
void startPage(() => (loads ? redraw() : reload())).then(open);
