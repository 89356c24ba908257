// The coach's figures in words. A cost is in the unit of the game's standing.

import { locale, t, tn } from "../i18n/translate.js";

/** In Latin digits, as on the cards. @param {number} value @param {Intl.NumberFormatOptions} options */
function formatted(value, options) {
  return value.toLocaleString(locale(), { numberingSystem: "latn", ...options }).replace("-", "−");
}

/** @param {number} value @param {number} [places] */
export const rounded = (value, places = 0) =>
  formatted(Number(value.toFixed(places)) + 0, { minimumFractionDigits: places, maximumFractionDigits: places });

/** @param {number} share */
export const percent = (share) => formatted(share, { style: "percent" });

/** @param {number} share */
export const signedPercent = (share) => formatted(share, { style: "percent", signDisplay: "exceptZero" });

/** @param {string} unit @param {{cost: number, close: boolean}} measured */
export function costs(unit, { cost, close }) {
  if (close) return t("About as good.");
  if (unit === "marks") return t("Worse by {cost} marks.", { cost: rounded(cost, 2) });
  if (unit === "games") return t("Worse by {cost} of a game.", { cost: percent(cost) });
  if (unit === "chips") return t("Worse by {cost} chips.", { cost: rounded(cost, 1) });
  return t("Worse by {cost} on the slate.", { cost: rounded(cost, 1) });
}

/** What points stand for, unless they are simply the side's own. @param {string} whose */
export function whosePoints(whose) {
  if (whose === "both-defenders") return t("The points are those of both defenders together.");
  if (whose === "all-defenders") return t("The points are those of all three defenders together.");
  return whose === "forced-on-declarer" ? t("The points are those that the declarer is made to take.") : "";
}

/** A deal's result for one side. @param {string} whose @param {number} points @param {string} name The side's. */
export function pointsFor(whose, points, name) {
  if (whose === "forced-on-declarer") return tn("{n} point forced on the declarer", "{n} points forced on the declarer", points);
  if (whose === "both-defenders") return tn("{n} point for both defenders together", "{n} points for both defenders together", points);
  if (whose === "all-defenders") return tn("{n} point for all three defenders together", "{n} points for all three defenders together", points);
  return tn("{n} point for {name}", "{n} points for {name}", points, { name, n: rounded(points) });
}

/** What a row would be worth if it were kept for a later hand. @param {string} unit @param {number} cost */
export function rowCosts(unit, cost) {
  if (unit !== "marks") return t("Spending the row costs {cost}.", { cost: rounded(cost) });
  if (cost < 0) return t("Being rid of the row saves {cost} marks.", { cost: rounded(-cost, 2) });
  return t("Spending the row costs {cost} marks.", { cost: rounded(cost, 2) });
}
