// The dialogs for writing a deal's result, and for saying who won a cut.

import { fill, h } from "../../../base/dom.js";
import { button } from "../../../base/ui/controls.js";
import { openSheet } from "../../../base/ui/dialog.js";
import { rowName } from "../../../i18n/names.js";
import { readNumber } from "../../../i18n/numbers.js";
import { t } from "../../../i18n/translate.js";
import { digitBox, keypad } from "../../../slate/editor/keypad.js";
import { DEAL_POINTS, canBeTaken, sweepOf, tied, undecided } from "../scoring.js";
import { aims, cellText } from "./texts.js";

/** @typedef {import("../../../slate/model/evening.js").EveningState} EveningState @typedef {import("../scoring.js").Row} Row */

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
  const isMisere = String(row.contracts) === "misere";
  const box = digitBox(t("Card points"), null);
  const advice = h("p", { class: "entry-advice", role: "status" });
  const ways = h("div", { class: "slate-pair entry-submit" });
  /** @param {number | null} typed */
  const meansMatch = (typed) => typed === rules.match_points && rules.match_points > DEAL_POINTS;

  /** @param {number | null} points @param {string | null} sweep */
  function write(points, sweep = null) {
    sheet.close();
    const after = state.write?.({ kind: "cell", row: row.id, side, points, sweep });
    if (after && undecided(rules, after.standing).includes(row.id)) openCutDialog(after, row.id);
  }

  /** @param {boolean} asTyped Or else the rest of the 157. */
  function writeTyped(asTyped) {
    const typed = readNumber(box.value);
    if (asTyped && meansMatch(typed)) write(typed, "match");
    else if (typed === null || problemWith(typed)) advise(problemWith(typed));
    else write(asTyped ? typed : DEAL_POINTS - typed);
  }

  /** @param {string | null} refusal */
  function advise(refusal) {
    const usual =
      held === null
        ? aims(state)(row, side).map((aim) => aim.long)
        : [t("On the slate now: {result}.", { result: cellText({ points: held, sweep: sweepOf(standing, row.id, side) }) })];
    const mayBeMisere = !isMisere && row.contracts?.includes("misere");
    advice.textContent = refusal ?? [...usual, mayBeMisere ? t("A misère writes the others' points.") : ""].join(" ");
    advice.classList.toggle("refused", refusal !== null);
  }

  function follow() {
    const typed = readNumber(box.value);
    const isMatch = meansMatch(typed);
    // A 1 is the start of most good scores, and is refused only when it is to be written.
    advise(box.value === "" || typed === 1 || isMatch ? null : problemWith(typed));
    const fits = typed !== null && !problemWith(typed);
    /** @param {string} whose @param {boolean} asTyped */
    function way(whose, asTyped) {
      const label = fits ? writeLabel(asTyped ? typed : DEAL_POINTS - typed) : isMatch && asTyped ? t("Match") : t("Write");
      const content = h("span", null, h("small", null, whose), label);
      return button(content, () => writeTyped(asTyped), { kind: asTyped ? "primary" : "", "data-key": asTyped ? "as typed" : "the rest" });
    }
    const [own, others] = [t("Declarer's points"), t("The others' points")];
    fill(ways, way(isMisere ? own : others, false), way(isMisere ? others : own, true));
  }

  box.addEventListener("input", follow);
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    writeTyped(true);
  });
  const sweeps = h(
    "div",
    { class: "slate-pair entry-sweeps" },
    button(isMisere ? t("Took every trick") : t("No trick"), () => write(0, "no-trick")),
    box,
    button(t("Match"), () => write(rules.match_points, "match")),
  );
  const empty = held !== null ? button(t("Empty the cell"), () => write(null), { kind: "keypad-word" }) : undefined;
  const title = t("{row}, {name}", { row: rowName(row.id), name: sides[side] });
  const cutAgain = () => {
    sheet.close();
    openCutDialog(state, row.id);
  };
  const cut = tied(rules, standing, row.id).includes(side) && button(t("Correct the cut"), cutAgain, { kind: "small" });
  const sheet = openSheet(title, [h("div", { class: "entry-head" }, advice, cut), sweeps], {
    actions: h("div", { class: "entry-keys" }, keypad(() => box, empty), ways),
  });
  sheet.dialog.classList.add("with-keys", "result-sheet");
  follow();
  box.focus();
}

/** Asks for the order of the tied sides, one place at a time. @param {EveningState} state @param {string} row */
export function openCutDialog({ evening, standing, sides, write }, row) {
  const scores = standing.cells[row];
  /** @type {number[]} */
  const order = [];

  /** @param {number[]} left The best scores first. */
  function ask(left) {
    if (!left.length) {
      sheet.close();
      return void write?.({ kind: "cut", row, order });
    }
    const points = scores[left[0]];
    const equal = left.filter((side) => scores[side] === points);
    /** @param {number} side */
    function choose(side) {
      order.push(side);
      ask(left.filter((other) => other !== side));
    }
    if (equal.length === 1) return choose(equal[0]);
    const question = order.some((side) => scores[side] === points)
      ? t("Who cut next best?")
      : t("They have {points} each. Who won the cut?", { points });
    const choices = equal.map((side) => button(sides[side], () => choose(side), { kind: "primary" }));
    sheet.show([h("p", null, question), h("div", { class: "slate-choices" }, choices)]);
  }

  const sheet = openSheet(t("Tie in {row}", { row: rowName(row) }), null);
  ask(tied(evening.rules, standing, row).sort((one, other) => scores[other] - scores[one]));
}
