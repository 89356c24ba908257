// The coach's figures in words. A cost is in the unit of the game's standing.

import { language, t } from "../words/translate.js";

/** The least cost that is worth a figure, by unit. @type {Record<string, number>} */
const TRIFLE = { written: 0.05, marks: 0.005, games: 0.005, chips: 0.05 };

/** In Latin digits, as on the cards. @param {number} value @param {Intl.NumberFormatOptions} options */
function formatted(value, options) {
  const locale = navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
  return value.toLocaleString(locale, { numberingSystem: "latn", ...options }).replace("-", "−");
}

/** @param {number} value @param {number} [places] */
export const figure = (value, places = 0) =>
  formatted(Number(value.toFixed(places)) + 0, { minimumFractionDigits: places, maximumFractionDigits: places });

/** @param {number} share */
export const percent = (share) => formatted(share, { style: "percent" });

/** @param {number} share */
export const signedPercent = (share) => formatted(share, { style: "percent", signDisplay: "exceptZero" });

/** Whether a cost is too small to show, or to tell from sampling noise. @param {string} unit @param {{cost: number, noise: number}} measured */
export const isClose = (unit, { cost, noise }) => cost < TRIFLE[unit] || cost <= 2 * noise;

/** @param {string} unit @param {number} cost */
export function costs(unit, cost) {
  if (unit === "marks") return t("Costs {cost} marks.", { cost: figure(cost, 2) });
  if (unit === "games") return t("Costs {cost} of a game.", { cost: percent(cost) });
  if (unit === "chips") return t("Costs {cost} chips.", { cost: figure(cost, 1) });
  return t("Costs {cost} on the slate.", { cost: figure(cost, 1) });
}

/** What a row would be worth if it were kept for a later hand. @param {string} unit @param {number} cost */
export function rowCosts(unit, cost) {
  if (unit !== "marks") return t("Spending this row costs {cost} on the slate.", { cost: figure(cost) });
  if (cost < 0) return t("Being rid of this row saves {cost} marks.", { cost: figure(-cost, 2) });
  return t("Spending this row costs {cost} marks.", { cost: figure(cost, 2) });
}
