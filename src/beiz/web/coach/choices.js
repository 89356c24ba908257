// The expert's ranking of the choices in a position: for a hint, the adviser and a review.

import { h } from "../base/dom.js";
import { messageText } from "../i18n/names.js";
import { t } from "../i18n/translate.js";
import { costs, rounded, rowCosts, whosePoints } from "./figures.js";

/**
 * @typedef {import("./plugins.js").Choice} Choice
 * @typedef {import("../base/dom.js").Child} Child
 * @typedef {{coaching: import("./plugins.js").Coaching, rules: any}} Setting
 */

/** Options for a request to the coach. The first in a new installation waits for the kernels to be compiled. */
export const COACH_REQUEST = { timeout: 300_000, retries: 2 };

/**
 * A move: its picture, its name, the points to expect after it, and some lines about it.
 * @param {Setting} setting @param {string} action @param {number | null} points @param {Child} tag @param {...Child} lines
 */
export function drawMove({ coaching, rules }, action, points, tag, ...lines) {
  return h(
    "span",
    { class: "move" },
    h("span", { class: "move-picture", "aria-hidden": true }, coaching.movePicture(action, rules)),
    h("span", { class: "grow" }, h("b", null, coaching.moveName(action, rules)), " ", tag, lines.map((line) => line && h("small", null, line))),
    points !== null && h("span", { class: "move-points" }, h("b", { dir: "ltr" }, rounded(points, Math.abs(points) < 20 ? 1 : 0)), h("small", null, t("points"))),
  );
}

/**
 * @param {Setting} setting @param {import("./plugins.js").Hint} hint
 * @param {{picked: string, pick?: (action: string) => void}} [picking] The move in question. With `pick`, another can be picked.
 */
export function drawChoices(setting, hint, picking) {
  const { unit, whose, choices } = hint;
  /** @param {Choice} choice */
  function line(choice) {
    const { action, points, keep_cost: keepCost } = choice;
    const isBest = choice === choices[0];
    const tag = isBest ? h("span", { class: "tag good" }, t("Best")) : h("span", { class: "move-cost" }, costs(unit, choice));
    const details = setting.coaching.choiceDetails?.(choice, hint, setting);
    const move = drawMove(setting, action, points, tag, messageText(choice.reason), details, keepCost !== null && rowCosts(unit, keepCost));
    const radio = picking?.pick && h("input", { type: "radio", name: "choice", checked: action === picking.picked, onchange: () => picking.pick?.(action) });
    return h("li", { "data-choice": action }, radio ? h("label", null, radio, move) : move);
  }
  const list = (/** @type {Choice[]} */ some) => h("ol", { class: "bare choices" }, some.map(line));
  const first = choices.filter((choice) => choice.shortlisted);
  const others = choices.filter((choice) => !choice.shortlisted);
  return [
    whoseNote(whose),
    list(first),
    setting.coaching.hintDetails?.(hint, setting, picking?.picked),
    others.length > 0 && h("details", null, h("summary", null, t("Other choices")), list(others)),
    h("small", null, t("The points are what can be expected from the deal, on average. The order also counts the standing.")),
  ];
}

/** Whether two reasons read differently. A worse move's is of use only then. @param {object} one @param {object} other */
export const differ = (one, other) => messageText(one) !== messageText(other);

/** @param {string} whose */
export const whoseNote = (whose) => whose !== "own" && h("small", { class: "whose-points" }, whosePoints(whose));

export const thinking = () =>
  h(
    "p",
    { class: "thinking", role: "status" },
    t("The expert is thinking…"),
    h("small", null, t("The very first time can take a minute.")),
  );

/** @param {unknown} error */
export const failure = (error) => h("p", { role: "alert" }, messageText(error));
