// The coach's word on an answer: right or not, why, and whether the puzzle comes back.

import { h } from "../base/dom.js";
import { differ, drawMove, whoseNote } from "../coach/choices.js";
import { costs } from "../coach/figures.js";
import { messageText } from "../i18n/names.js";
import { t } from "../i18n/translate.js";

/**
 * As docs/http.md describes it.
 * @typedef {object} Verdict
 * @property {string} action
 * @property {boolean} is_right
 * @property {boolean} counted
 * @property {number | null} days_left
 * @property {import("../coach/plugins.js").Hint} hint
 * @property {{played: string} | null} origin
 */

/** @param {Verdict} verdict */
function outlook({ days_left: daysLeft, counted }) {
  if (daysLeft === 0) return t("It will not come back.");
  return counted ? t("It comes back tomorrow.") : t("Only a day's first answer counts.");
}

/** @param {import("../coach/choices.js").Setting} setting @param {Verdict} verdict */
export function drawVerdict(setting, verdict) {
  const { action, is_right: isRight, hint, origin } = verdict;
  const [best] = hint.choices;
  const [own] = hint.choices.filter((choice) => choice.action === action);
  const details = (/** @type {typeof best} */ choice) => setting.coaching.choiceDetails?.(choice, hint, setting);
  const bestMove = drawMove(setting, best.action, best.points, h("span", { class: "tag good" }, t("Best")), messageText(best.reason), details(best));
  const ownMove = own !== best && drawMove(setting, action, own.points, h("span", { class: "move-cost" }, costs(hint.unit, own)), (isRight || differ(own.reason, best.reason)) && messageText(own.reason), details(own));
  return [
    h("p", { class: "verdict", "data-right": String(isRight) }, h("b", null, isRight ? t("Right!") : t("There is a better move.")), " ", h("small", null, outlook(verdict))),
    isRight ? [ownMove, bestMove] : [bestMove, ownMove],
    whoseNote(hint.whose),
    setting.coaching.hintDetails?.(hint, setting, action),
    origin && h("small", null, t("Your move in the game: {move}", { move: setting.coaching.moveName(origin.played, setting.rules) })),
  ];
}
