// The table page round the lobby or the felt: a slim bar, a strip for notices, the ending.

import { iconButton, iconLink } from "../base/ui/controls.js";
import { stayAwake } from "../base/device.js";
import { fill, h } from "../base/dom.js";
import { t } from "../i18n/translate.js";
import { chat } from "./chat.js";
import { clock } from "./clock.js";
import { hintButton } from "./coach.js";
import { ending } from "./game-over.js";
import { felt } from "./felt.js";
import { lobby } from "./lobby/lobby.js";
import { openMenu, openPlayers } from "./menu.js";
import { part } from "./part.js";
import { strip } from "./notices/banner.js";
import { proposeTakeBack } from "./notices/votes.js";

/** @typedef {import("./context.js").Visit} Visit */
/** @typedef {import("./context.js").Piece} Piece */

export const homeLink = () => iconLink("home", t("Front page"), "/");

/** @param {Visit} visit @returns {Piece} */
function heading({ table, game }) {
  const element = h("div", { class: "room-heading grow" });
  function note() {
    if (table.state.table.practice) return t("Practice table");
    return table.state.table.started && !table.isSeated ? t("You are watching") : game.headline(table.setup);
  }
  return { element, update: part(element, note, () => [h("h1", null, game.title()), h("small", null, note())]) };
}

/** @param {Visit} visit @returns {Piece} */
function takeBack({ table }) {
  const element = iconButton("undo", t("Take back my move"), () => proposeTakeBack(table));
  return {
    element,
    update() {
      element.hidden = !table.isRunning || !table.isSeated;
      element.disabled = !table.state.can_take_back || Boolean(table.state.table.vote);
    },
  };
}

/** Fills the page, for the lobby or for the game. @param {Visit} visit */
export function openFrame(visit) {
  const { table } = visit;
  const { started } = table.state.table;
  const playing = started ? felt(visit) : null;
  const middle = playing ?? lobby(visit);
  const bar = [heading(visit), clock(table), ...(playing ? [hintButton(visit, playing.mark)] : []), takeBack(visit), chat(visit)];
  const [notices, end] = [strip(table), ending(visit, () => openPlayers(visit))];
  const pieces = [...bar, notices, end, middle];
  const letSleep = table.state.is_over ? null : stayAwake();

  const menu = iconButton("menu", t("Menu"), () => openMenu(visit));
  fill(
    /** @type {HTMLElement} */ (document.querySelector(".room")),
    h("header", { class: "beam" }, homeLink(), bar.map((piece) => piece.element), menu),
    h("main", null, notices.element, middle.element, end.element),
  );
  return {
    started,
    update() {
      for (const piece of pieces) piece.update();
      if (table.state.is_over) letSleep?.();
    },
    destroy() {
      for (const piece of pieces) piece.destroy?.();
      letSleep?.();
    },
  };
}
