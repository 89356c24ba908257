// The dialog for writing a deal's scores. With chips, it previews the split of the big pot.

import { h } from "../../../base/dom.js";
import { button } from "../../../base/ui/controls.js";
import { openSheet } from "../../../base/ui/dialog.js";
import { figure, readNumber } from "../../../i18n/numbers.js";
import { listOf, t } from "../../../i18n/translate.js";
import { activeBox, digitBox, keypad } from "../../../slate/editor/keypad.js";
import { POINTS_A_PLAYER, TRICKS, chipsSoFar, sum } from "../scoring.js";
import { MAX_POT, payout, scoresOf } from "./model.js";
import { chipsText } from "./texts.js";
import { openTrickDialog, trickButtons } from "./trick-dialog.js";

/** @typedef {import("../../../slate/model/evening.js").EveningState} EveningState @typedef {import("./model.js").Deal} Deal */
/** @typedef {import("../../../base/dom.js").Child} Child @typedef {{label: string, text: string}} Box */
/** @typedef {import("./model.js").Trick} Trick */

/** Why these scores are impossible, or null if they are possible. @param {import("./model.js").Setup} setup @param {Deal} deal @param {Trick[]} tricks */
function problemWith({ players, rules }, { points, lemons, pot }, tricks) {
  if ([...points, ...lemons, pot ?? 0].some((value) => !(value >= 0))) return t("Type whole numbers, none below 0.");
  const inPack = (POINTS_A_PLAYER - Number(rules.lemons !== "off")) * players;
  if (sum(points) > inPack) return t("These are {points} points, but the pack has only {limit}.", { points: sum(points), limit: inPack });
  if (sum(lemons) > players) return t("These are {count} lemons, but the pack has only {limit}.", { count: sum(lemons), limit: players });
  const least = 0 - sum(chipsSoFar(rules, players, tricks));
  if (pot !== null && pot < least) {
    if (!tricks.length) return t("The stakes alone make a big pot of {chips}.", { chips: least });
    return t("Tricks noted: {count} of {all}. Note the rest, or type the big pot: {chips} or more.", { count: tricks.length, all: TRICKS, chips: least });
  }
  return pot !== null && pot > MAX_POT ? t("A pot holds at most {chips}.", { chips: MAX_POT }) : null;
}

/** @param {EveningState} state @param {number} number The deal's index; an earlier one is corrected. */
export function openDealDialog(state, number) {
  const { evening, sides } = state;
  const { rules, players } = evening;
  /** @type {Deal | undefined} */
  const held = state.standing.deals[number];
  /** @type {Trick[]} */
  let tricks = state.standing.tricks[number];
  const withLemons = rules.lemons !== "off";
  /** @param {string} label @param {number | null} value @returns {Box} */
  const newBox = (label, value) => ({ label, text: String(value ?? "") });
  const points = sides.map((name, seat) => newBox(t("Points of {name}", { name }), held?.points[seat] ?? null));
  const lemons = sides.map((name, seat) => newBox(t("Lemons of {name}", { name }), held?.lemons[seat] || null));
  // A deal whose tricks are partly noted has a pot that only the players know.
  const knownPot = held ? payout(evening, held, tricks).pot : tricks.length ? null : rules.big_stake * players;
  let potBox = rules.chips && tricks.length < TRICKS ? newBox(t("Big pot"), knownPot) : null;
  const boxes = [...points.flatMap((box, seat) => (withLemons ? [box, lemons[seat]] : [box])), ...(potBox ? [potBox] : [])];
  let current = boxes[0];

  /** The scores typed so far stay while a trick is noted. @param {EveningState} after */
  function onTrickWritten(after) {
    [state, tricks] = [after, after.standing.tricks[number]];
    if (potBox && tricks.length === TRICKS) {
      if (boxes.pop() === current) current = boxes[0];
      potBox = null;
    }
    sheet.redraw();
    activeBox(sheet.dialog).focus();
  }

  /** @returns {Deal} */
  function typed() {
    const valueOf = (/** @type {Box} */ { text }) => (text.trim() ? (readNumber(text) ?? NaN) : 0);
    return { kind: "deal", deal: number, points: points.map(valueOf), lemons: lemons.map(valueOf), pot: potBox && valueOf(potBox) };
  }

  const isBlank = () => [...points, ...lemons].every((box) => !box.text);
  const canWrite = () => !isBlank() && problemWith(evening, typed(), tricks) === null;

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

  function write() {
    sheet.close();
    state.write?.(typed());
  }

  function focusNext() {
    current = boxes[(boxes.indexOf(current) + 1) % boxes.length];
    sheet.redraw();
    activeBox(sheet.dialog).focus();
  }

  /** @param {Box} box */
  const drawBox = (box) =>
    digitBox(box.label, box.text, {
      active: box === current,
      onInput(text) {
        box.text = text;
        sheet.redraw();
      },
      onFocus() {
        current = box;
        sheet.redraw();
      },
      onEnter: () => (box === boxes.at(-1) && canWrite() ? write() : focusNext()),
    });

  /** @returns {Child} */
  function content() {
    const deal = typed();
    const scores = problemWith(evening, { ...deal, pot: null }, tricks) ? null : scoresOf(evening, deal);
    const heads = withLemons && h("div", { class: "deal-line muted", "aria-hidden": true }, h("span"), h("small", null, t("Other cards")), h("small", null, t("Lemons")));
    const lines = sides.map((name, seat) => {
      const result = h("span", { class: "deal-result", dir: "ltr" }, scores && deal.lemons[seat] > 0 && `= ${figure(scores[seat])}`);
      return h("div", { class: "deal-line" }, h("span", null, h("bdi", null, name), " ", result), drawBox(points[seat]), withLemons && drawBox(lemons[seat]));
    });
    const payers = tricks.length ? t("the part not noted counts as paid by all alike") : t("counts as paid by all alike");
    const potLine = potBox && h("div", { class: "deal-line pot" }, h("span", null, t("Big pot"), h("small", null, payers)), drawBox(potBox));
    const noteNext = () => openTrickDialog(state, number, tricks.length, onTrickWritten);
    const nextTrick = potBox && tricks.length > 0 && button(t("Trick {number}", { number: tricks.length + 1 }), noteNext, { kind: "small", icon: "plus" });
    return [h("div", { class: ["deal-lines", !withLemons && "paired"] }, heads, lines, potLine), nextTrick, held && trickButtons(state, number, onTrickWritten)];
  }

  /** @returns {Child} */
  function actions() {
    const problem = problemWith(evening, typed(), tricks);
    const advice = problem ?? (isBlank() ? t("An empty box counts 0.") : preview(typed()));
    return h(
      "div",
      { class: "deal-keys" },
      h("p", { class: ["entry-advice", problem !== null && "refused"], role: "status" }, advice),
      keypad(),
      button(t("Next"), focusNext),
      button(t("Write"), write, { kind: "primary", disabled: !canWrite() }),
    );
  }

  const sheet = openSheet(t("Deal {number}", { number: number + 1 }), content, { actions });
  sheet.dialog.classList.add("with-keys");
  activeBox(sheet.dialog).focus();
}
