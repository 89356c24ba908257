// The scores in chalk: a line for each player, with the last deals and the games or chips.

import { h } from "../../../base/dom.js";
import { marks } from "../../../cards/chalk.js";
import { textDirection, token } from "../../../table/pieces.js";
import { figure, signed } from "../../../i18n/numbers.js";
import { t, tn } from "../../../i18n/translate.js";
import { ranksLeft } from "./count.js";

/** @typedef {import("./view.js").Scene} Scene */

/** @param {number} games */
export const chalkedGames = (games) => token("chalked-games", tn("{n} game", "{n} games", games), marks(games));

/** Games won, or the chips that a seat has not put in a pot. @param {Scene} scene @param {number} seat */
export const totalOf = ({ view, moment: { tally }, over }, seat) => (tally.chips && !over ? tally.chips.seats : view.standing.totals)[seat];

/** @param {Scene} scene */
export function drawScores(scene) {
  const { names, state } = scene;
  const { rules, standing } = scene.view;
  // The newest deal comes first, so that older ones scroll out of sight.
  const deals = [...standing.deals.entries()].reverse();
  const lines = names.map((name, seat) => {
    const total = totalOf(scene, seat);
    return h(
      "tr",
      { class: ["line", seat === state.seat && "mine"] },
      h("th", { scope: "row" }, h("bdi", null, name)),
      h("td", { class: "total", dir: "ltr" }, rules.chips ? signed(total) : total > 0 && chalkedGames(total)),
      deals.map(([, scores]) => h("td", { class: scores[seat] === Math.max(...scores) && "highest", dir: "ltr" }, figure(scores[seat]))),
    );
  });
  const heads = h(
    "tr",
    null,
    h("td"),
    h("th", { scope: "col" }, rules.chips ? t("Chips") : t("Games")),
    deals.map(([number]) => h("th", { scope: "col" }, t("Deal {number}", { number: number + 1 }))),
  );
  const table = h("table", { class: "ribs-scores" }, h("thead", null, heads), h("tbody", null, lines));
  const board = { class: "board chalkboard", "aria-label": t("Scores"), dir: textDirection(), style: { "--lines": names.length + 1 } };
  return h(
    "section",
    board,
    h("div", { class: "board-face", tabindex: 0, role: "group", "aria-label": t("Scores") }, table),
    scene.aids && !scene.over && h("div", { class: "board-count" }, h("p", null, t("Cards not yet seen")), ranksLeft(scene)),
  );
}
