// One member's total or rank after each evening of a season, in chalk, before the others' fainter lines.

import { h } from "../../base/dom.js";
import { node } from "../../cards/art/pen.js";
import { t } from "../../i18n/translate.js";
import { nameText, scoreText } from "../texts.js";

const MOST_LABELS = 8;
const MOST_OTHERS = 40;

/** @param {import("../requests.js").Season} season @param {import("../requests.js").SeasonRow} row @param {boolean} byRank */
export function coursePlot({ rows, tournaments }, row, byRank) {
  const valuesOf = (/** @type {typeof row} */ each) => (byRank ? each.ranks : each.course);
  const most = rows.reduce((highest, each) => Math.max(highest, ...valuesOf(each)), byRank ? 2 : 1);
  const depth = (/** @type {number} */ value) => (byRank ? (value - 1) / (most - 1) : 1 - value / most);
  const along = (/** @type {number} */ index) => (tournaments.length > 1 ? index / (tournaments.length - 1) : 0.5);
  const line = (/** @type {typeof row} */ each) =>
    node("polyline", { class: each === row ? "own" : "other", points: valuesOf(each).map((value, index) => `${along(index)},${depth(value)}`).join(" ") });
  // Counted from the end, so that the latest evening always has its label.
  const isLabelled = (/** @type {number} */ index) => (tournaments.length - 1 - index) % Math.ceil(tournaments.length / MOST_LABELS) === 0;
  const marks = valuesOf(row).map((value, index) => {
    const style = { "--along": along(index), "--depth": depth(value) };
    return isLabelled(index) && [h("b", { style }, scoreText(value)), h("small", { style }, index + 1)];
  });
  const caption = t("{name}: rank {rank}, total {total}", { name: nameText(row.name), rank: row.rank, total: scoreText(row.total) });
  const label = `${byRank ? t("Rank") : t("Points")}: ${valuesOf(row).map(scoreText).join(", ")}`;
  const picture = node("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" }, [...rows.slice(0, MOST_OTHERS).filter((each) => each !== row), row].map(line));
  return h("figure", { class: "chalkboard course" }, h("figcaption", null, caption), h("div", { role: "img", "aria-label": label, dir: "ltr" }, picture, marks));
}
