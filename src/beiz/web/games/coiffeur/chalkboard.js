// Draws a Coiffeur slate from plain data, for the table, the slate page and the guide. It needs chalkboard.css.

import { h } from "../../base/dom.js";
import { contractIcon } from "../../cards/card.js";
import { marks } from "../../cards/chalk.js";
import { rowTitle } from "../../i18n/names.js";
import { signed } from "../../i18n/numbers.js";
import { t, tn } from "../../i18n/translate.js";
import { hasMatchLine, sweepOf } from "./standing.js";

/** @typedef {import("../../base/dom.js").Child} Child */
/** @typedef {import("./standing.js").Row} Row */

/**
 * @typedef {object} Slate
 * @property {import("./standing.js").Rules} rules
 * @property {import("./standing.js").Scored} standing
 * @property {string[]} names By side.
 * @property {import("../../cards/pack.js").Look} [look]
 * @property {number | null} [mine] The side whose column stands out.
 * @property {{row: string, side: number} | null} [current] The cell that is being played for.
 * @property {(row: string, side: number, chalked: Node[]) => Child} [cell] Wraps a cell, say in a button.
 * @property {(row: string) => Node | null} [below] Something to show under a row.
 */

/** Sticks or potatoes, named for a screen reader. @param {number} count */
export function chalkMarks(count) {
  const label = count > 0 ? tn("{n} stick", "{n} sticks", count) : tn("{n} potato", "{n} potatoes", -count);
  return h("span", { class: count > 0 ? "sticks" : "potatoes", role: "img", "aria-label": label }, marks(count));
}

/** @param {Slate} slate */
export function drawSlate(slate) {
  const { rules, standing, names, mine } = slate;
  const forMarks = rules.scoring === "marks";
  /** @param {number} side */
  const column = (side) => side === mine && "mine";
  /** @param {string} kind @param {string} title @param {Child[]} cells */
  const line = (kind, title, cells) =>
    h("tr", { class: kind }, h("th", { scope: "row" }, title), cells.map((cell, side) => h("td", { class: column(side) }, cell)));
  const heads = names.map((name, side) => h("th", { scope: "col", class: column(side), title: name }, h("bdi", null, name)));
  const sums = standing.totals.map((total) => h("span", { dir: "ltr" }, forMarks || total < 0 ? signed(total) : total));
  const extras = standing.figures.lines[rules.rows.length].map((extra) => extra !== 0 && (forMarks ? chalkMarks(extra) : h("span", { dir: "ltr" }, signed(extra))));
  return h(
    "table",
    { class: "chalk-slate", "aria-label": t("Slate"), style: { "--sides": names.length } },
    h("thead", null, h("tr", null, h("td", { class: "corner" }), heads)),
    h("tbody", null, rules.rows.map((row) => drawRow(slate, row))),
    h(
      "tfoot",
      null,
      hasMatchLine(rules) && line("matches", t("Match"), extras),
      line("totals", t("Total"), sums),
    ),
  );
}

/** @param {Slate} slate @param {Row} row */
function drawRow(slate, row) {
  const { names, look, mine, current, cell, below } = slate;
  const title = h(
    "span",
    { class: "row-title" },
    contractIcon(row.contracts?.length === 1 ? row.contracts[0] : row.id, look),
    h("span", { class: ["row-name", row.name && "own"], title: row.name }, h("bdi", null, rowTitle(row, look))),
    h("span", { class: "factor", dir: "ltr" }, `×${row.factor}`),
  );
  const cells = names.map((_, side) => {
    const playing = current?.row === row.id && current.side === side;
    const written = chalked(slate, row, side);
    const attributes = { class: ["cell", side === mine && "mine", playing && "playing"], "aria-current": playing || null };
    return h("td", attributes, cell ? cell(row.id, side, written) : written);
  });
  const under = below?.(row.id);
  return [
    h("tr", { "data-key": `row ${row.id}` }, h("th", { scope: "row" }, title), cells),
    under && h("tr", { class: "below", "data-key": `below ${row.id}` }, h("td", { colspan: names.length + 1 }, under)),
  ];
}

/** What stands in a cell: nothing while it is open. @param {Slate} slate @param {Row} row @param {number} side @returns {Node[]} */
function chalked({ rules, standing }, row, side) {
  const points = standing.cells[row.id][side];
  if (points === null) return [];
  const gain = standing.figures.lines[rules.rows.indexOf(row)][side];
  const match = sweepOf(standing, row.id, side) === "match";
  /** @param {number} figure */
  const score = (figure) => h("span", { class: ["score", match && "match"], title: match ? t("Match") : null }, figure);
  if (rules.scoring === "points") {
    const cardPoints = gain !== points && h("small", { class: "card-points", title: t("Card points") }, `(${points})`);
    return [h("span", { class: "entry" }, score(gain), cardPoints)];
  }
  const uncut = !gain && standing.undecided.includes(row.id) && h("small", { title: t("Tied: cut the cards") }, "?");
  return [h("span", { class: "entry" }, score(points), gain !== 0 && chalkMarks(gain), uncut)];
}
