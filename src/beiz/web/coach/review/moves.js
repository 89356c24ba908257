// One deal: its course as a graph, its moves, and the buttons that step through them.

import { button, iconButton } from "../../base/ui/controls.js";
import { h } from "../../base/dom.js";
import { t } from "../../i18n/translate.js";
import { rounded } from "../figures.js";
import { drawGraph } from "./graph.js";

/** @typedef {import("./study.js").Study} Study */

/** The points that the player could expect after each decision, and those made in the end. @param {Study} study */
export function drawCourse(study) {
  const decisions = study.decisions()?.flatMap(({ move, mistake, points }) => (points === null ? [] : [{ move, mistake, points }]));
  if (!decisions?.length) return null;
  const moves = study.actions().length;
  const steps = [...decisions, { move: moves, points: study.deals[study.place.deal].points[study.side] }];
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
    cursor: study.place.move / moves,
    pick: (x) => study.go({ move: nearest(x * moves).move }),
  });
  return h("section", { class: "chalkboard course" }, h("h2", null, t("Points to expect")), graph);
}

/** @param {Study} study @param {any[]} positions */
export function drawMoveList(study, positions) {
  const { move: present, seat } = study.place;
  const mistakes = study.decisions()?.filter(({ mistake }) => mistake) ?? [];
  const items = study.actions().map((action, move) => {
    const mover = positions[move].to_act;
    const what = study.coaching.moveName(action, study.rules);
    const picture = study.coaching.movePicture(action, study.rules);
    const isMistake = mistakes.some((each) => each.move === move);
    const name = [t("{name}: {what}", { name: study.nameOf(mover), what }), isMistake && t("Mistake")].filter(Boolean).join(", ");
    const attributes = {
      type: "button",
      class: [mover === seat && "own", isMistake && "mistake"],
      "aria-label": name,
      title: name,
      "aria-current": move === present ? "step" : null,
      "data-key": `move ${move}`,
      onclick: () => study.go({ move }),
    };
    return h("button", attributes, picture.length ? h("span", { class: "move-picture" }, picture) : what);
  });
  // What is said before the first trick is a group of its own.
  const tricks = items.map((_, move) => (positions[move].deal.trick ? positions[move].deal.tricks.length : -1));
  const groups = [...new Set(tricks)].map((trick) => h("li", null, items.filter((_, move) => tricks[move] === trick)));
  return h("ol", { class: "bare move-list", "aria-label": t("Moves") }, groups);
}

/** @param {Study} study */
export function drawStepper(study) {
  const { deal, move } = study.place;
  const { mistakes } = study;
  const next = mistakes.find((each) => each.deal > deal || (each.deal === deal && each.move > move)) ?? mistakes[0];
  const atEnd = deal === study.deals.length - 1 && move === study.actions().length;
  const wide = { kind: "quiet step" };
  return [
    iconButton("back", t("Previous move"), () => study.step(-1), { ...wide, disabled: !deal && !move }),
    button(t("Next mistake"), () => study.go({ tab: "moves", deal: next.deal, move: next.move }), { kind: "quiet", disabled: !next }),
    iconButton("next", t("Next move"), () => study.step(1), { ...wide, disabled: atEnd }),
  ];
}
