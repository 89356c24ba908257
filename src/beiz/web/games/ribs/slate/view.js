// Ribs' slate view: a line for each deal, and the games or chips under them. See slate/plugins.js.

import { h, useStyles } from "../../../base/dom.js";
import { marks } from "../../../cards/chalk.js";
import { figure, signed } from "../../../i18n/numbers.js";
import { t, tn } from "../../../i18n/translate.js";
import { TRICKS, chipsSoFar, sum } from "../scoring.js";
import { openDealDialog } from "./deal-dialog.js";
import { openJudgeDialog } from "./judge-dialog.js";
import { payout, scoresOf, tally } from "./model.js";
import { chipsText } from "./texts.js";
import { openTrickDialog, trickButtons } from "./trick-dialog.js";

/** @typedef {import("../../../slate/model/evening.js").EveningState} EveningState @typedef {import("./model.js").Standing} Standing */

const LINES_ON_PAPER = 20;
const MAX_UPRIGHT_NAMES = 6;
const LETTERS_ACROSS = 30;
const MAX_STICKS = 5;

export const ready = useStyles(new URL("view.css", import.meta.url));

/** @type {import("../../../slate/plugins.js").SlateView["tools"]} */
export function tools(state) {
  const noted = state.standing.tricks[state.deals].length;
  const mayNote = state.evening.rules.chips && noted < TRICKS;
  /** @type {import("../../../slate/plugins.js").Tool[]} */
  const found = [{ label: t("Judge"), icon: "eye", open: () => openJudgeDialog(state) }];
  if (!state.write || state.isOver) return found;
  if (mayNote) found.push({ label: t("Trick {number}", { number: noted + 1 }), icon: "plus", open: () => openTrickDialog(state, state.deals, noted) });
  return [...found, { label: t("Score"), icon: "edit", open: () => openDealDialog(state, state.deals), primary: true }];
}

/** @param {EveningState} state */
export function progress({ evening: { rules }, deals }) {
  if (!rules.chips) return t("Deal {number}", { number: deals + 1 });
  return t("Deal {number} of {count}", { number: deals + 1, count: rules.chip_deals });
}

/** @param {EveningState} state */
export function prompt(state) {
  const { evening: { rules, players }, names, standing, deals, dealer } = state;
  const tricks = /** @type {Standing} */ (standing).tricks[deals];
  const opener = tricks.at(-1)?.bids.at(-1) ?? dealer;
  const opening = tricks.length < TRICKS && t("{name} opens the bidding.", { name: names[opener] });
  const stake = rules.chips
    ? t("Big pot: {chips}.", { chips: 0 - sum(chipsSoFar(rules, players, tricks)) })
    : tn("First to {n} game.", "First to {n} games.", rules.target);
  return [h("p", null, [stake, opening].filter(Boolean).join(" ")), trickButtons(state, deals)];
}

/** @param {EveningState} state @param {number} number @param {boolean} counts */
function dealLine(state, number, counts) {
  const { evening, write } = state;
  const { deals, tricks } = /** @type {Standing} */ (state.standing);
  const scores = scoresOf(evening, deals[number]);
  const gains = evening.rules.chips ? payout(evening, deals[number], tricks[number]).gains : null;
  const correct = write && (() => openDealDialog(state, number));
  const label = t("Correct deal {number}", { number: number + 1 });
  const head = correct ? h("button", { type: "button", "aria-label": label, "data-key": `deal ${number}` }, number + 1) : number + 1;
  const cells = scores.map((score, seat) => {
    const shown = h(score === Math.max(...scores) ? "strong" : "span", null, figure(score));
    return h("td", { dir: "ltr" }, gains ? h("div", { class: "with-chips" }, shown, h("small", null, chipsText(gains[seat], true))) : shown);
  });
  return h("tr", { class: !counts && "void", onclick: correct }, h("th", { scope: "row" }, head), cells);
}

/** @param {EveningState} state */
export function board(state) {
  const { evening, standing, sides, deals, totals, forPrint } = state;
  const { chips, chip_deals } = evening.rules;
  const counted = tally(evening, standing).counted.length;
  const lines = Array.from({ length: deals }, (_, number) => dealLine(state, number, number < counted));
  const wanted = forPrint ? (chips ? Math.min(chip_deals, LINES_ON_PAPER) : LINES_ON_PAPER) : deals + 1;
  const spare = Array.from({ length: state.isOver ? 0 : wanted - deals }, (_, more) =>
    h("tr", { "data-next": true, onclick: state.write && (() => openDealDialog(state, deals)) }, h("th", { scope: "row" }, deals + more + 1), sides.map(() => h("td"))),
  );
  const crowded = sides.length > MAX_UPRIGHT_NAMES || (sides.length > 4 && state.headings.some((name) => name.length * sides.length > LETTERS_ACROSS));
  /** @param {number} total */
  const totalCell = (total) => {
    const sticks = !chips && total > 0 && total <= MAX_STICKS && h("small", null, marks(total));
    return h("td", { dir: "ltr" }, h("b", null, chips ? signed(total) : total), sticks);
  };
  const table = h(
    "table",
    { class: ["ribs-slate", crowded && "crowded"] },
    h("thead", null, h("tr", null, h("th", { scope: "col" }, t("Deal")), state.headings.map((name) => h("th", { scope: "col" }, h("bdi", null, name))))),
    h("tbody", null, lines, spare),
    h("tfoot", null, h("tr", { class: "totals" }, h("th", { scope: "row" }, chips ? t("Chips") : t("Games")), totals.map(totalCell))),
  );
  return h("div", { class: "chalkboard slate-board", tabindex: 0 }, table);
}

/** @param {EveningState} _state @param {import("./model.js").Deal | import("./model.js").Trick} entry */
export function describe(_state, entry) {
  if (entry.kind === "deal") return t("The scores of deal {number}", { number: entry.deal + 1 });
  return t("Trick {trick} of deal {number}", { trick: entry.trick + 1, number: entry.deal + 1 });
}
