// The table page: a top bar, a banner for notices, the lobby or the felt, and a bar after the game.

import { stayAwake } from "../base/device.js";
import { h } from "../base/dom.js";
import { drawnOnce, patch } from "../base/patch.js";
import { iconButton, iconLink } from "../base/ui/controls.js";
import { t } from "../i18n/translate.js";
import { createChat } from "./chat.js";
import { createClock } from "./clock.js";
import { hintButton } from "./coach.js";
import { createFelt } from "./felt.js";
import { gameOverBar } from "./game-over.js";
import { lobby } from "./lobby/lobby.js";
import { openMenu, openPlayers } from "./menu.js";
import { createBanner } from "./notices/banner.js";
import { proposeTakeBack } from "./notices/votes.js";

/** @typedef {import("./context.js").TableContext} TableContext */

export const homeLink = () => iconLink("home", t("Front page"), "/");

/** @param {TableContext} context */
function heading({ table, game }) {
  function note() {
    if (table.state.table.practice) return t("Practice table");
    return table.state.table.started && !table.isSeated ? t("You are watching") : game.headline(table.setup);
  }
  return h("div", { class: "room-heading grow" }, h("h1", null, game.title()), h("small", null, note()));
}

/** @param {TableContext} context */
function takeBackButton({ table }) {
  if (!table.isRunning || !table.isSeated || !table.state.table.take_backs) return null;
  const disabled = !table.state.can_take_back || Boolean(table.state.table.vote);
  return iconButton("undo", t("Take back my move"), () => proposeTakeBack(table), { disabled });
}

/** Returns the function that draws the table into `page`. @param {HTMLElement} page @param {TableContext} context */
export function createLayout(page, context) {
  const { table } = context;
  const felt = createFelt(context);
  const chat = createChat(context, drawPage);
  const clock = createClock(table, drawPage);
  const banner = createBanner(table, drawPage);
  const letSleep = table.state.is_over ? null : stayAwake();

  function drawPage() {
    const menu = iconButton("menu", t("Menu"), () => openMenu(context));
    const tools = [clock(), hintButton(context, felt.mark), takeBackButton(context), chat.button(), menu];
    const middle = table.state.table.started ? drawnOnce(h("div", { class: "room-felt" })) : lobby(context);
    patch(
      page,
      h("header", { class: "beam" }, homeLink(), heading(context), tools),
      h("main", null, banner(), middle, gameOverBar(context, () => openPlayers(context))),
    );
  }

  if (!table.state.table.started) table.loadInvitation();
  return () => {
    chat.readNewLines();
    drawPage();
    const root = page.querySelector(".room-felt");
    if (root instanceof HTMLElement) felt.show(root);
    if (table.state.is_over) letSleep?.();
  };
}
