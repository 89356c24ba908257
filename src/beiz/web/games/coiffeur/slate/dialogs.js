// The dialogs for writing a deal's result, and for saying who won a cut.

import { h } from "../../../base/dom.js";
import { button } from "../../../base/ui/controls.js";
import { openSheet } from "../../../base/ui/dialog.js";
import { rowTitle, rowTitleIn } from "../../../i18n/names.js";
import { readNumber } from "../../../i18n/numbers.js";
import { t } from "../../../i18n/translate.js";
import { activeBox, digitBox, keypad } from "../../../slate/editor/keypad.js";
import { DEAL_POINTS, canBeTaken, isFull, isMisere, sweepOf, tied, undecided } from "../scoring.js";
import { aims, cellText } from "./texts.js";

/** @typedef {import("../../../slate/model/evening.js").EveningState} EveningState @typedef {import("../scoring.js").Row} Row */
/** @typedef {import("../../../base/dom.js").Child} Child */

/** Why these card points are impossible, or null if they are possible. @param {number | null} points */
function problemWith(points) {
  if (points === null || points < 0) return t("Type the card points as a whole number.");
  if (points > DEAL_POINTS) return t("A deal has only {points} points. For every trick, tap Match.", { points: DEAL_POINTS });
  if (!canBeTaken(points)) return t("No card is worth 1 point, so nobody can have 1 or {points}.", { points: DEAL_POINTS - 1 });
  return null;
}

/** 0 points may include a trick, and 157 need not be a match, so the button says which it writes. @param {number} points */
function writeLabel(points) {
  if (points === 0) return t("Write 0, with a trick");
  return points === DEAL_POINTS ? t("Write {points}, no match", { points }) : t("Write {points}", { points });
}

/** @param {EveningState} state @param {Row} row @param {number} side */
export function openResultDialog(state, row, side) {
  const { evening: { rules }, standing, sides } = state;
  const held = standing.cells[row.id][side];
  const miseres = row.contracts?.filter(isMisere).length;
  const alwaysMisere = Boolean(miseres) && miseres === row.contracts?.length;
  let text = "";
  /** Whether the user has tried to write `text` as it is. */
  let submitted = false;
  /** @param {number | null} typed */
  const meansMatch = (typed) => typed === rules.match_points && rules.match_points > DEAL_POINTS;

  /** @param {number | null} points @param {string | null} sweep */
  function write(points, sweep = null) {
    sheet.close();
    const after = state.write?.({ kind: "cell", row: row.id, side, points, sweep });
    if (after && undecided(rules, after.standing).includes(row.id)) openCutDialog(after, row.id);
  }

  /** @param {string} next @param {boolean} isSubmitted */
  function update(next, isSubmitted) {
    [text, submitted] = [next, isSubmitted];
    sheet.redraw();
  }

  /** @param {boolean} asTyped Or else the rest of the 157. */
  function writeTyped(asTyped) {
    const typed = readNumber(text);
    if (asTyped && meansMatch(typed)) write(typed, "match");
    else if (typed === null || problemWith(typed)) update(text, true);
    else write(asTyped ? typed : DEAL_POINTS - typed);
  }

  function correctCut() {
    sheet.close();
    openCutDialog(state, row.id);
  }

  const aboutCell =
    held === null
      ? aims(state)(row, side).map((aim) => aim.long)
      : [t("On the slate now: {result}.", { result: cellText({ points: held, sweep: sweepOf(standing, row.id, side) }) })];
  const mayBeMisere = miseres && !alwaysMisere;
  const advice = [...aboutCell, mayBeMisere ? t("A misère writes the others' points.") : ""].join(" ");

  /** @returns {Child} */
  function content() {
    const typed = readNumber(text);
    // A 1 is the start of most good scores, and is refused only when it is to be written.
    const problem = submitted || !(text === "" || typed === 1 || meansMatch(typed)) ? problemWith(typed) : null;
    const head = h(
      "div",
      { class: "entry-head" },
      h("p", { class: ["entry-advice", problem !== null && "refused"], role: "status" }, problem ?? advice),
      tied(rules, standing, row.id).includes(side) && button(t("Correct the cut"), correctCut, { kind: "small" }),
    );
    const points = h(
      "div",
      { class: "slate-pair entry-sweeps" },
      button(alwaysMisere ? t("Took every trick") : t("No trick"), () => write(0, "no-trick")),
      digitBox(t("Card points"), text, { active: true, onInput: (next) => update(next, false), onEnter: () => writeTyped(true) }),
      button(t("Match"), () => write(rules.match_points, "match")),
    );
    return [head, points];
  }

  /** @param {string} whose @param {boolean} asTyped */
  function writeButton(whose, asTyped) {
    const typed = readNumber(text);
    const fits = typed !== null && !problemWith(typed);
    const label = fits ? writeLabel(asTyped ? typed : DEAL_POINTS - typed) : meansMatch(typed) && asTyped ? t("Match") : t("Write");
    const caption = h("span", null, h("small", null, whose), label);
    return button(caption, () => writeTyped(asTyped), { kind: asTyped ? "primary" : "", "data-key": asTyped ? "as typed" : "the rest" });
  }

  /** @returns {Child} */
  function actions() {
    const [own, others] = [t("Declarer's points"), t("The others' points")];
    return h(
      "div",
      { class: "entry-keys" },
      keypad(held !== null && button(t("Empty the cell"), () => write(null), { kind: "keypad-word" })),
      h("div", { class: "slate-pair entry-submit" }, writeButton(alwaysMisere ? own : others, false), writeButton(alwaysMisere ? others : own, true)),
    );
  }

  const sheet = openSheet(t("{row}, {name}", { row: rowTitle(row), name: sides[side] }), content, { actions });
  sheet.dialog.classList.add("with-keys", "result-sheet");
  activeBox(sheet.dialog).focus();
}

/** Asks for the first cut that is open. @param {EveningState} state */
export function settle(state) {
  const [row] = undecided(state.evening.rules, state.standing);
  if (row !== undefined) openCutDialog(state, row);
}

/** Asks for the order of the tied sides, one place at a time. @param {EveningState} state @param {string} row */
export function openCutDialog({ evening, standing, sides, write }, row) {
  const scores = standing.cells[row];
  const tiedSides = tied(evening.rules, standing, row).sort((one, other) => scores[other] - scores[one]);
  /** The sides whose place is known, best first. @type {number[]} */
  const order = [];

  /** The sides that can take the next place. */
  function candidates() {
    const left = tiedSides.filter((side) => !order.includes(side));
    return left.filter((side) => scores[side] === scores[left[0]]);
  }

  /** @param {number} side */
  function choose(side) {
    order.push(side);
    if (candidates().length === 1) order.push(...candidates());
    if (candidates().length) return sheet.redraw();
    sheet.close();
    const after = write?.({ kind: "cut", row, order });
    if (after && (after.isEndedEarly || isFull(evening.rules, after.standing))) settle(after);
  }

  /** @returns {Child} */
  function content() {
    const points = scores[candidates()[0]];
    const question = order.some((side) => scores[side] === points)
      ? t("Who cut next best?")
      : t("They have {points} each. Who won the cut?", { points });
    const choices = candidates().map((side) => button(sides[side], () => choose(side), { kind: "primary" }));
    return [h("p", null, question), h("div", { class: "slate-choices" }, choices)];
  }

  const sheet = openSheet(t("Tie in {row}", { row: rowTitleIn(evening.rules, row) }), content);
}
