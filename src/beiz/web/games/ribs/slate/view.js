// Ribs on the slate page: a line for each deal, and games or chips under them. See slate/games.js.

import { h, useStyles } from "../../../base/dom.js";
import { marks } from "../../../cards/chalk.js";
import { signed } from "../../../i18n/numbers.js";
import { t, tn } from "../../../i18n/translate.js";
import { askDeal } from "./deal-dialog.js";
import { openJudge } from "./judge-dialog.js";
import { askTrick, trickChips } from "./trick-dialog.js";
import { chipsText } from "./texts.js";
import { payout, scoresOf, tally } from "./model.js";
import { TRICKS, chipsSoFar, sum } from "../scoring.js";

/** @typedef {import("../../../slate/editor/editor.js").Desk} Desk @typedef {import("./model.js").Standing} Standing */

const LINES_ON_PAPER = 20;
const MOST_UPRIGHT_NAMES = 6;
const MOST_STICKS = 5;

export const ready = useStyles(new URL("view.css", import.meta.url));

/** @type {import("../../../slate/games.js").Keeper["tools"]} */
export function tools(desk) {
  const noted = desk.standing.tricks[desk.deals].length;
  const mayNote = desk.evening.rules.chips && noted < TRICKS;
  /** @type {import("../../../slate/games.js").Tool[]} */
  const found = [{ label: t("Judge"), icon: "eye", open: () => openJudge(desk) }];
  if (!desk.write || desk.isOver) return found;
  if (mayNote) found.push({ label: t("Trick {number}", { number: noted + 1 }), icon: "plus", open: () => askTrick(desk, desk.deals, noted) });
  return [...found, { label: t("Score"), icon: "edit", open: () => askDeal(desk, desk.deals), primary: true }];
}

/** @param {Desk} desk */
export function progress({ evening: { rules }, deals }) {
  if (!rules.chips) return t("Deal {number}", { number: deals + 1 });
  return t("Deal {number} of {count}", { number: deals + 1, count: rules.chip_deals });
}

/** @param {Desk} desk */
export function prompt(desk) {
  const { evening: { rules, players }, names, standing, deals, dealer } = desk;
  const tricks = /** @type {Standing} */ (standing).tricks[deals];
  const opener = tricks.at(-1)?.bids.at(-1) ?? dealer;
  const opening = tricks.length < TRICKS && t("{name} opens the bidding.", { name: names[opener] });
  const stake = rules.chips
    ? t("Big pot: {chips}.", { chips: 0 - sum(chipsSoFar(rules, players, tricks)) })
    : tn("First to {n} game.", "First to {n} games.", rules.target);
  return [h("p", null, [stake, opening].filter(Boolean).join(" ")), trickChips(desk, deals)];
}

/** @param {Desk} desk @param {number} number @param {boolean} counts */
function dealLine(desk, number, counts) {
  const { evening, write } = desk;
  const { deals, tricks } = /** @type {Standing} */ (desk.standing);
  const scores = scoresOf(evening, deals[number]);
  const gains = evening.rules.chips ? payout(evening, deals[number], tricks[number]).gains : null;
  const correct = write && (() => askDeal(desk, number));
  const label = t("Correct deal {number}", { number: number + 1 });
  const head = correct ? h("button", { type: "button", "aria-label": label, "data-key": `deal ${number}` }, number + 1) : number + 1;
  const cells = scores.map((score, seat) => {
    const figure = h(score === Math.max(...scores) ? "strong" : "span", null, String(score).replace("-", "−"));
    return h("td", { dir: "ltr" }, figure, gains && h("small", null, chipsText(gains[seat], true)));
  });
  return h("tr", { class: !counts && "void", onclick: correct }, h("th", { scope: "row" }, head), cells);
}

/** @param {Desk} desk */
export function board(desk) {
  const { evening, standing, sides, deals, totals, onPaper } = desk;
  const { chips, chip_deals } = evening.rules;
  const counted = tally(evening, standing).counted.length;
  const lines = Array.from({ length: deals }, (_, number) => dealLine(desk, number, number < counted));
  const wanted = onPaper ? (chips ? Math.min(chip_deals, LINES_ON_PAPER) : LINES_ON_PAPER) : deals + 1;
  const spare = Array.from({ length: desk.isOver ? 0 : wanted - deals }, (_, more) =>
    h("tr", { "data-next": true, onclick: desk.write && (() => askDeal(desk, deals)) }, h("th", { scope: "row" }, deals + more + 1), sides.map(() => h("td"))),
  );
  const crowded = sides.length > MOST_UPRIGHT_NAMES;
  /** @param {number} total */
  const totalCell = (total) => {
    const sticks = !chips && total > 0 && total <= MOST_STICKS && h("small", null, marks(total));
    return h("td", { dir: "ltr" }, h("b", null, chips ? signed(total) : total), sticks);
  };
  const table = h(
    "table",
    { class: ["ribs-slate", crowded && "crowded"] },
    h("thead", null, h("tr", null, h("th", { scope: "col" }, t("Deal")), sides.map((name) => h("th", { scope: "col" }, h("bdi", null, name))))),
    h("tbody", null, lines, spare),
    h("tfoot", null, h("tr", { class: "totals" }, h("th", { scope: "row" }, chips ? t("Chips") : t("Games")), totals.map(totalCell))),
  );
  return h("div", { class: "chalkboard slate-board", tabindex: 0 }, table);
}

/** @param {Desk} _desk @param {import("./model.js").Deal | import("./model.js").Trick} entry */
export function describe(_desk, entry) {
  if (entry.kind === "deal") return t("The scores of deal {number}", { number: entry.deal + 1 });
  return t("Trick {trick} of deal {number}", { trick: entry.trick + 1, number: entry.deal + 1 });
}
