// One deal: a graph of the points to expect, its moves, and the buttons that step through them.

import { button, iconButton } from "../../base/ui/controls.js";
import { h } from "../../base/dom.js";
import { t } from "../../i18n/translate.js";
import { whoseNote } from "../choices.js";
import { rounded } from "../figures.js";
import { drawGraph } from "./graph.js";

/** @typedef {import("./model.js").Review} Review */

/** The points that the player could expect after each decision, and those made in the end. @param {Review} review */
export function drawDealGraph(review) {
  const decisions = review.decisions()?.flatMap(({ move, mistake, points }) => (points === null ? [] : [{ move, mistake, points }]));
  if (!decisions?.length) return null;
  const moves = review.actions().length;
  const steps = [...decisions, { move: moves, points: review.deals[review.place.deal].points[review.side] }];
  const figures = steps.map(({ points }) => points);
  const low = 10 * Math.floor(Math.min(...figures) / 10);
  const high = Math.max(10 * Math.ceil(Math.max(...figures) / 10), low + 10);
  /** @param {{move: number, points: number}} step @returns {import("./graph.js").Point} */
  const at = ({ move, points }) => [move / moves, (points - low) / (high - low)];
  const nearest = (/** @type {number} */ move) => steps.reduce((one, other) => (Math.abs(other.move - move) < Math.abs(one.move - move) ? other : one));
  const graph = drawGraph({
    label: t("Points to expect"),
    lines: [{ points: steps.map(at), colour: "#f0c463", bold: true }],
    levels: [[0, rounded(low)], [1, rounded(high)]],
    dots: decisions.filter(({ mistake }) => mistake).map(at),
    cursor: review.place.move / moves,
    pick: (x) => review.go({ move: nearest(x * moves).move }),
  });
  return h("section", { class: "chalkboard course" }, h("h2", null, t("Points to expect")), graph, whoseNote(review.deals[review.place.deal].whose[review.side]));
}

/** @param {Review} review @param {any[]} positions */
export function drawMoveList(review, positions) {
  const { move: present, seat } = review.place;
  const mistakes = review.decisions()?.filter(({ mistake }) => mistake) ?? [];
  const items = review.actions().map((action, move) => {
    const mover = positions[move].to_act;
    const what = review.coaching.moveName(action, review.rules);
    const picture = review.coaching.movePicture(action, review.rules);
    const isMistake = mistakes.some((each) => each.move === move);
    const name = [t("{name}: {what}", { name: review.nameOf(mover), what }), isMistake && t("Mistake")].filter(Boolean).join(", ");
    const attributes = {
      type: "button",
      class: [mover === seat && "own", isMistake && "mistake"],
      "aria-label": name,
      title: name,
      "aria-current": move === present ? "step" : null,
      "data-key": `move ${move}`,
      onclick: () => review.go({ move }),
    };
    return h("button", attributes, picture.length ? h("span", { class: "move-picture" }, picture) : what);
  });
  // What is said before the first trick is a group of its own.
  const tricks = items.map((_, move) => (positions[move].deal.trick ? positions[move].deal.tricks.length : -1));
  const deciding = review.decidingTrick()?.trick;
  const groups = [...new Set(tricks)].map((trick) => h("li", { class: trick === deciding && "deciding" }, items.filter((_, move) => tricks[move] === trick)));
  return h("ol", { class: "bare move-list", "aria-label": t("Moves") }, groups);
}

/** @param {Review} review */
export function drawStepper(review) {
  const { deal, move } = review.place;
  const { highlights } = review;
  const isLater = (/** @type {{deal: number, move: number}} */ each) => each.deal > deal || (each.deal === deal && each.move > move);
  const next = (review.place.tab === "moves" && highlights.find(isLater)) || highlights[0];
  const label = next?.mistake ? t("Next mistake") : t("Next decision");
  const atEnd = deal === review.deals.length - 1 && move === review.actions().length;
  const wide = { kind: "quiet step" };
  return [
    iconButton("back", t("Previous move"), () => review.step(-1), { ...wide, disabled: !deal && !move }),
    button(label, () => review.go({ tab: "moves", deal: next.deal, move: next.move }), { kind: "quiet", disabled: !next }),
    iconButton("next", t("Next move"), () => review.step(1), { ...wide, disabled: atEnd }),
  ];
}
