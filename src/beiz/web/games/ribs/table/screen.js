// The Ribs table: the seats round the bid, the scores beside them, and the hand below.

import { h, useStyles } from "../../../base/dom.js";
import { drawTools } from "../../../table/panels.js";
import { textDirection } from "../../../table/pieces.js";
import { runScreen } from "../../../table/screen.js";
import { t, tn } from "../../../i18n/translate.js";
import { drawControls, plannedPass } from "./controls.js";
import { drawFelt } from "./felt.js";
import { drawCards } from "./hand.js";
import { TRICKS, momentsOf } from "./moments.js";
import { drawOpenPanel } from "./panels.js";
import { drawScores } from "./scores.js";
import { describe } from "./messages.js";

/** @typedef {import("./view.js").Scene} Scene */

export const ready = Promise.all(
  ["../../../table/table.css", "../../../table/hand.css", "../../../table/panels.css", "screen.css", "felt.css"].map((sheet) =>
    useStyles(new URL(sheet, import.meta.url)),
  ),
);

/** @type {import("../../../room/slow/recap.js").Story} */
export const story = { momentsOf, describe, moves: ["called", "laid"] };

/** @param {HTMLElement} root @param {import("../../../table/screen.js").Host} host */
export const createScreen = (root, host) =>
  runScreen(root, host, { name: "ribs", momentsOf, draw, describe, planned: plannedPass });

/** @param {Scene} scene */
function draw(scene) {
  return h(
    "div",
    { class: ["layout", scene.choices.panel === "board" && "board-open"] },
    h("div", { class: "top", dir: textDirection() }, heading(scene), drawTools(scene, t("Scores"))),
    drawFelt(scene),
    drawScores(scene),
    drawOpenPanel(scene),
    scene.state.seat !== null && !scene.over && drawCards(scene),
    drawControls(scene),
  );
}

/** @param {Scene} scene */
function heading({ moment, view: { rules }, over }) {
  const number = moment.deal.number + 1;
  const trick = t("Trick {number} of {count}", { number: Math.min(moment.tricks.length + 1, TRICKS), count: TRICKS });
  const goal = rules.chips
    ? t("Deal {number} of {count}", { number, count: rules.chip_deals })
    : tn("Deal {number} · first to {n} game", "Deal {number} · first to {n} games", rules.target, { number });
  const words = h("p", null, h("b", null, over ? t("Game over") : trick), h("small", null, goal));
  return h("div", { class: "heading" }, words);
}
