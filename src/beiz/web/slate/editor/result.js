// The result of an evening: who won, and who gives whom how much.

import { h } from "../../base/dom.js";
import { listOf, t, tn } from "../../i18n/translate.js";
import { gains, payments } from "../model/settlement.js";

/** @param {string[]} names */
const winnerLine = (names) =>
  names.length === 1 ? t("Winner: {name}", { name: names[0] }) : t("Winners: {names}", { names: listOf(names) });

/** @param {import("../model/evening.js").EveningState} state */
export function drawResult({ unit, totals, winners, sides }) {
  const lines = payments(gains(unit, totals)).map(({ from, to, amount }) => {
    const names = { giver: sides[from], taker: sides[to] };
    return unit === "chips"
      ? tn("{giver} gives {taker} {n} chip.", "{giver} gives {taker} {n} chips.", amount, names)
      : tn("{giver} gives {taker} {n} point.", "{giver} gives {taker} {n} points.", amount, names);
  });
  return h(
    "section",
    { class: "slate-result" },
    h("h2", null, winnerLine(winners.map((side) => sides[side]))),
    h("ul", { class: "bare" }, lines.map((line) => h("li", null, line))),
    unit === "points" && totals.length > 2 && h("small", null, t("Everybody owes each better player the difference; this is what remains.")),
  );
}
