// The whole game at a glance: the chances, the costliest decisions, and luck beside skill.

import { button } from "../../base/ui/controls.js";
import { h } from "../../base/dom.js";
import { levelName } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";
import { drawMove } from "../choices.js";
import { costs, percent, rounded, signedPercent, whosePoints } from "../figures.js";
import { drawDecidingTrick } from "./deciding-trick.js";
import { drawGraph } from "./graph.js";

/** @typedef {import("./model.js").Review} Review */

const COSTLIEST = 5;
const OWN_CHALK = "#f0c463";
const CHALKS = ["#8fd0ff", "#f2f0e6", "#9fe0a8", "#f5a3c7", "#c3b1ff", "#ffb38a", "#7fe3da", "#d6e37a", "#b4bcb9"];

/** @param {Review} review */
export const drawSummary = (review) => [chances(review), progress(review), costliest(review), practice(review), decidingTricks(review), besideClub(review)];

/** @param {Review} review @param {number} deal */
export const dealName = (review, deal) => t("Deal {number}", { number: review.deals[deal].number + 1 });

/** @param {Review} review */
function chances(review) {
  const { deals, side: own } = review;
  if (!deals[0].before) return null;
  const steps = /** @type {number[][]} */ ([deals[0].before, ...deals.map(({ after }) => after)]);
  const sides = [...steps[0].keys()];
  const colour = (/** @type {number} */ side) => (side === own ? OWN_CHALK : CHALKS[side - Number(side > own)]);
  /** @param {number} step @param {number} side @returns {import("./graph.js").Point} */
  const at = (step, side) => [step / deals.length, steps[step][side]];
  const graph = drawGraph({
    label: t("Chance to win, deal by deal"),
    lines: [...sides.filter((side) => side !== own), own].map((side) => ({
      points: steps.map((_, step) => at(step, side)),
      colour: colour(side),
      bold: side === own,
    })),
    levels: [0, 0.5, 1].map((level) => [level, percent(level)]),
    dots: [...new Set(review.mistakes.map(({ deal }) => deal))].map((deal) => at(deal + 1, own)),
    pick: (x) => review.go({ tab: "moves", deal: Math.round(x * deals.length) - 1, move: 0 }),
  });
  const legend = sides.map((side) =>
    h("li", { style: { color: colour(side) } }, h("bdi", null, review.sideName(side)), " ", h("b", null, percent(steps[deals.length][side]))),
  );
  return h("section", { class: "chalkboard" }, h("h2", null, t("Chance to win")), graph, h("ul", { class: "bare legend" }, legend));
}

/** @param {Review} review */
function progress(review) {
  const count = review.deals.length;
  const judged = review.deals.flatMap((_, deal) => [review.decisions(deal)]).filter((each) => each !== undefined);
  if (judged.length < count) return working(t("Judging the decisions"), judged.length, count);
  return h("p", { "data-judged": true }, t("Decisions: {count}. Mistakes: {n}.", { count: judged.flat().length, n: review.mistakes.length }));
}

/** @param {string} text @param {number} value @param {number} max */
const working = (text, value, max) => h("label", { class: "field" }, h("span", null, text), h("progress", { max, value }));

/** The costliest mistakes. A game without any shows its closest calls, or else its first decisions. @param {Review} review */
function costliest(review) {
  const shown = review.highlights.sort((one, other) => other.cost - one.cost).slice(0, COSTLIEST);
  const lines = shown.map(({ deal, move, played, best, cost, close, mistake }) => {
    const other = { move: review.coaching.moveName(best, review.rules) };
    const remark = played !== best && (mistake ? t("Better: {move}", other) : t("The expert's choice: {move}", other));
    const tag = remark ? h("span", { class: "move-cost" }, costs(review.outline.unit, { cost, close })) : h("span", { class: "tag good" }, t("Best"));
    const label = drawMove(review, played, null, tag, [dealName(review, deal), remark].filter(Boolean).join(" · "));
    return h("li", null, button(label, () => review.go({ tab: "moves", deal, move }), { kind: "line", "data-key": `decision ${deal} ${move}` }));
  });
  const title = shown[0]?.mistake ? t("The costliest decisions") : t("No clear mistake. Worth a look:");
  const waiting = !shown[0]?.mistake && review.deals.some((_, deal) => !review.decisions(deal));
  return lines.length > 0 && !waiting && h("section", null, h("h2", null, title), h("ol", { class: "bare costliest" }, lines));
}

/** @param {Review} review */
function practice({ own, place }) {
  if (!own?.puzzles || own.seat !== place.seat) return null;
  return h("a", { class: "button", href: "/practice/" }, t("Practise the clear mistakes ({n})", { n: own.puzzles }));
}

/** @param {Review} review */
function decidingTricks(review) {
  const known = review.deals.flatMap((_, deal) => drawDecidingTrick(review, deal, dealName(review, deal)) ?? []);
  return h(
    "section",
    null,
    h("h2", null, t("The deciding tricks")),
    h("ol", { class: "bare deciding-tricks" }, known.map((line) => h("li", null, line))),
    known.length < review.deals.length && working(t("The expert is thinking…"), known.length, review.deals.length),
  );
}

/** @param {Review} review */
function besideClub(review) {
  const { deals, side } = review;
  const notes = [...new Set(deals.map(({ whose }) => whosePoints(whose[side])))].filter(Boolean);
  const signOf = (/** @type {string} */ note) => "*".repeat(notes.indexOf(note) + 1);
  const rows = deals.map(({ number, contract, points, whose, after }, deal) => {
    const club = review.club(deal)?.points[side];
    const mistakes = review.decisions(deal)?.filter(({ mistake }) => mistake).length ?? 0;
    const title = contract.map((action) => review.coaching.moveName(action, review.rules));
    const label = [
      h("span", { "aria-hidden": true }, number + 1),
      h("span", { class: "move-picture", "aria-hidden": true }, contract.flatMap((action) => review.coaching.movePicture(action, review.rules))),
      mistakes > 0 && h("span", { class: "tag loud" }, "?".repeat(Math.min(mistakes, 3))),
    ];
    const name = [dealName(review, deal), ...title, mistakes > 0 && t("Mistakes: {n}", { n: mistakes })].filter(Boolean).join(", ");
    const open = button(label, () => review.go({ tab: "moves", deal, move: 0 }), { kind: "line", "aria-label": name, title: name, "data-key": `deal ${deal}` });
    const figures = [signOf(whosePoints(whose[side])) + rounded(points[side]), club === undefined ? "…" : rounded(club), after && percent(after[side])];
    return h("tr", null, h("th", { scope: "row" }, open), figures.map((text) => text && h("td", null, h("bdi", { dir: "ltr" }, text))));
  });
  const heads = [t("Deal"), t("Points"), levelName("club"), deals[0].after && t("Chance to win")];
  return h(
    "section",
    { class: "stack" },
    h("h2", null, t("Luck or skill?")),
    luckAndSkill(review),
    h("table", { class: "deals" }, h("thead", null, h("tr", null, heads.map((text) => text && h("th", { scope: "col" }, text)))), h("tbody", null, rows)),
    notes.map((note) => h("small", { class: "whose-points" }, `${signOf(note)} ${note}`)),
    h("small", null, t("Beside each result is what a table of Club bots makes of the same cards, on average.")),
  );
}

/** What `club` makes of a deal is credited to the cards, and the rest to the play. @param {Review} review */
function luckAndSkill(review) {
  const { deals, side } = review;
  const results = deals.map((_, deal) => review.club(deal)).filter((each) => each !== undefined);
  if (results.length < deals.length) return working(t("Club plays the same cards"), results.length, deals.length);
  let [cards, play] = [0, 0];
  for (const [deal, { before, after }] of deals.entries()) {
    const usual = results[deal].after;
    if (!before || !after || !usual) return null;
    cards += usual[side] - before[side];
    play += after[side] - usual[side];
  }
  const figures = { cards: signedPercent(cards), play: signedPercent(play) };
  return h("p", { "data-luck": true }, t("The cards moved the chance to win by {cards}, and everybody's play by {play}.", figures));
}
