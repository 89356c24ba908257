// The house rules that change how an imported sheet is scored. See slate/spreadsheets/import.js.

import { h } from "../../../base/dom.js";
import { choice, numberBox } from "../../../base/ui/controls.js";
import { t } from "../../../i18n/translate.js";
import { DEAL_POINTS } from "../scoring.js";

/**
 * @param {any} catalogue
 * @param {Record<string, any>} chosen The rules that the keeper has set.
 * @param {Record<string, any>} read The rules that the sheet was read with, if it could be.
 * @param {(name: string, value: string | number) => unknown} set An empty value leaves a rule to the sheet.
 */
export function ruleFields({ limits, choices }, chosen, read, set) {
  /** @param {string} label @param {string} name @param {[string, string][]} options */
  const pick = (label, name, options) => choice(label, [["", t("Automatic")], ...options], chosen[name] ?? "", (value) => set(name, value));
  /** @param {string} label @param {string} name @param {number} usual @param {[number, number]} range */
  const number = (label, name, usual, range) =>
    h("label", { class: "setting", "data-key": `setting ${name}` }, label, numberBox(label, chosen[name] ?? read[name] ?? usual, range, (value) => set(name, value)));
  return [
    pick(t("Scoring"), "scoring", [["marks", t("Sticks and potatoes")], ["points", t("Points")]]),
    pick(t("Rounding"), "rounding", [["tens-down", t("Tens, rounded down")], ["tens-nearest", t("Nearest ten")], ["none", t("No rounding")]]),
    number(t("Points for a match"), "match_points", choices.match_points[0], [DEAL_POINTS, limits.match_points]),
    number(t("Bonus for a match"), "match_bonus", 0, [0, limits.bonus]),
    number(t("Penalty for no trick"), "no_trick_penalty", 0, [0, limits.bonus]),
  ];
}
