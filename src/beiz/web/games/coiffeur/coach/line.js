// One typical way for the deal to go on after a move, a trick at a time.

import { h } from "../../../base/dom.js";
import { button, select } from "../../../base/ui/controls.js";
import { openSheet } from "../../../base/ui/dialog.js";
import { differ, whoseNote } from "../../../coach/choices.js";
import { contractName, messageText } from "../../../i18n/names.js";
import { t } from "../../../i18n/translate.js";
import { guessedCard, placeName } from "./guesses.js";

/** @typedef {import("./guesses.js").Trick} Trick */

/** @param {Trick} trick @param {number} turn */
const seatAt = ({ leader, cards }, turn) => (leader + turn) % cards.length;

/** @param {import("./guesses.js").Line} line @param {number} step @param {number} mover @param {boolean} teams */
function drawTrick({ first, tricks }, step, mover, teams) {
  const trick = tricks[step];
  const { cards, winner, ours, points, mode } = trick;
  const laid = cards.map((card, turn) => {
    const seat = seatAt(trick, turn);
    return guessedCard(card, placeName(seat - mover, cards.length, teams), seat === winner && "winning");
  });
  const held = tricks.slice(step + 1).flatMap((later) => later.cards.filter((_, turn) => seatAt(later, turn) === mover));
  return h(
    "div",
    { class: "line-trick", "aria-live": "polite" },
    h("b", null, t("Trick {number} of {count}", { number: first + step + 1, count: first + tricks.length }), " · ", contractName(mode)),
    h("ol", { class: "bare guessed-cards laid", dir: "ltr" }, laid),
    h("p", null, ours ? t("Your side takes it: +{points}", { points }) : t("The other side takes it: +{points}", { points })),
    h("ul", { class: "bare guessed-cards held", dir: "ltr", "aria-label": t("Your cards") }, held.sort().map((card) => guessedCard(card))),
  );
}

/** @param {import("./guesses.js").Hint} hint @param {import("../../../coach/choices.js").Setting} setting @param {string} [picked] */
export function openLine({ seat, whose, choices }, { coaching, rules }, picked) {
  const lined = choices.flatMap(({ line, ...choice }) => (line ? [{ ...choice, line }] : []));
  let shown = lined.find(({ action }) => action === picked) ?? lined[0];
  let step = 0;

  /** @param {string} wanted @param {number} to */
  function go(wanted, to) {
    [shown] = lined.filter(({ action }) => action === wanted);
    step = to;
    sheet.redraw();
  }

  /** @param {string} action */
  function label(action) {
    const what = coaching.moveName(action, rules);
    return action === choices[0].action ? t("{name}: {what}", { name: t("Best"), what }) : what;
  }

  const content = () => [
    select(t("Moves"), lined.map(({ action }) => [action, label(action)]), shown.action, (action) => go(action, 0)),
    drawTrick(shown.line, step, seat, rules.teams),
    h("p", { class: "line-result" }, h("b", null, t("Points at the end of this deal: {points}", { points: shown.line.points })), whoseNote(whose)),
    h("small", null, t("This is a guess: one likely deal, played out. The coach does not see the real hands.")),
    h("small", null, messageText(shown.reason), " ", differ(shown.fact, shown.reason) && messageText(shown.fact)),
  ];
  const actions = () => [
    button(t("Previous trick"), () => go(shown.action, step - 1), { disabled: step === 0 }),
    button(t("Next trick"), () => go(shown.action, step + 1), { kind: "primary", disabled: step === shown.line.tricks.length - 1 }),
  ];
  const sheet = openSheet(t("How it may go on"), content, { actions });
}
