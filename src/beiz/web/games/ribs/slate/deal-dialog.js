// The dialog for writing a deal's scores. With chips, it previews the split of the big pot.

import { fill, h } from "../../../base/dom.js";
import { button } from "../../../base/ui/controls.js";
import { openSheet } from "../../../base/ui/dialog.js";
import { readNumber } from "../../../i18n/numbers.js";
import { listOf, t } from "../../../i18n/translate.js";
import { digitBox, keypad } from "../../../slate/editor/keypad.js";
import { POINTS_A_PLAYER, sum } from "../scoring.js";
import { MAX_POT, payout, scoresOf } from "./model.js";
import { chipsText } from "./texts.js";
import { trickButtons } from "./trick-dialog.js";

/** @typedef {import("../../../slate/model/evening.js").EveningState} EveningState @typedef {import("./model.js").Deal} Deal */

/** Why these scores are impossible, or null if they are possible. @param {import("./model.js").Setup} setup @param {Deal} deal */
function problemWith({ players, rules }, { points, lemons, pot }) {
  if ([...points, ...lemons, pot ?? 0].some((figure) => !(figure >= 0))) return t("Type whole numbers, none below 0.");
  const inPack = (POINTS_A_PLAYER - Number(rules.lemons !== "off")) * players;
  if (sum(points) > inPack) return t("These are {points} points, but the pack has only {limit}.", { points: sum(points), limit: inPack });
  if (sum(lemons) > players) return t("These are {count} lemons, but the pack has only {limit}.", { count: sum(lemons), limit: players });
  const stakes = rules.big_stake * players;
  if (pot !== null && pot < stakes) return t("The stakes alone make a big pot of {chips}.", { chips: stakes });
  return pot !== null && pot > MAX_POT ? t("A pot holds at most {chips}.", { chips: MAX_POT }) : null;
}

/** @param {EveningState} state @param {number} number The deal's index; an earlier one is corrected. */
export function openDealDialog(state, number) {
  const { evening, sides } = state;
  const { rules, players } = evening;
  /** @type {Deal | undefined} */
  const held = state.standing.deals[number];
  const tricks = state.standing.tricks[number];
  const withLemons = rules.lemons !== "off";
  const points = sides.map((name, seat) => digitBox(t("Points of {name}", { name }), held?.points[seat] ?? null));
  const lemons = sides.map((name, seat) => digitBox(t("Lemons of {name}", { name }), held?.lemons[seat] || null));
  const potBox = rules.chips && !tricks.length ? digitBox(t("Big pot"), held?.pot ?? rules.big_stake * players) : null;
  const boxes = [...points.flatMap((box, seat) => (withLemons ? [box, lemons[seat]] : [box])), ...(potBox ? [potBox] : [])];
  const advice = h("p", { class: "entry-advice", role: "status" });
  const results = sides.map(() => h("span", { class: "deal-result", dir: "ltr" }));
  let current = boxes[0];

  /** @returns {Deal} */
  function typed() {
    const figure = (/** @type {HTMLInputElement} */ box) => (box.value.trim() ? (readNumber(box.value) ?? NaN) : 0);
    return { kind: "deal", deal: number, points: points.map(figure), lemons: lemons.map(figure), pot: potBox && figure(potBox) };
  }

  /** @param {Deal} deal */
  function preview(deal) {
    const scores = scoresOf(evening, deal);
    if (!rules.chips) {
      const best = sides.filter((_, seat) => scores[seat] === Math.max(...scores));
      return t("The game goes to {names}.", { names: listOf(best) });
    }
    const { pot, shares } = payout(evening, deal, tricks);
    const takers = sides.flatMap((name, seat) => (shares[seat] ? [`${name} ${chipsText(shares[seat])}`] : []));
    return t("The big pot of {chips} goes to {names}.", { chips: pot, names: listOf(takers) });
  }

  function follow() {
    const deal = typed();
    const refusal = problemWith(evening, deal);
    const isBlank = [...points, ...lemons].every((box) => !box.value);
    advice.textContent = refusal ?? (isBlank ? t("An empty box counts 0.") : preview(deal));
    advice.classList.toggle("refused", refusal !== null);
    const scores = scoresOf(evening, deal);
    results.forEach((result, seat) => fill(result, !refusal && deal.lemons[seat] > 0 && `= ${scores[seat]}`.replace("-", "−")));
    writing.disabled = isBlank || refusal !== null;
  }

  function write() {
    sheet.close();
    state.write?.(typed());
  }

  const next = () => boxes[(boxes.indexOf(current) + 1) % boxes.length].focus();
  for (const box of boxes) {
    box.addEventListener("input", follow);
    box.addEventListener("focus", () => (current = box));
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      if (box === boxes.at(-1) && !writing.disabled) write();
      else next();
    });
  }

  const heads = withLemons && h("div", { class: "deal-line muted", "aria-hidden": true }, h("span"), h("small", null, t("Other cards")), h("small", null, t("Lemons")));
  const lines = sides.map((name, seat) =>
    h("div", { class: "deal-line" }, h("span", null, h("bdi", null, name), " ", results[seat]), points[seat], withLemons && lemons[seat]),
  );
  const potLine = potBox && h("div", { class: "deal-line pot" }, h("span", null, t("Big pot"), h("small", null, t("counts as paid by all alike"))), potBox);
  const writing = button(t("Write"), write, { kind: "primary" });
  const form = h("div", { class: ["deal-lines", !withLemons && "paired"] }, heads, lines, potLine);
  const earlierTricks = held && trickButtons(state, number, () => sheet.close());
  const sheet = openSheet(t("Deal {number}", { number: number + 1 }), [form, earlierTricks], {
    actions: h("div", { class: "deal-keys" }, advice, keypad(() => current), button(t("Next"), next), writing),
  });
  sheet.dialog.classList.add("with-keys");
  follow();
  current.focus();
}
