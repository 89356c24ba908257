// Lengths of time, in the player's language.

import { locale } from "./translate.js";

/** @type {[string, number][]} */
const UNITS = [["day", 86_400], ["hour", 3_600], ["minute", 60], ["second", 1]];

/** @param {number} count @param {string} unit @param {"long" | "short"} unitDisplay */
const amount = (count, unit, unitDisplay) =>
  new Intl.NumberFormat(locale(), { style: "unit", unit, unitDisplay, numberingSystem: "latn" }).format(count);

/** In the largest unit that gives a whole number, as "3 days" or "36 hours". @param {number} seconds */
export function duration(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? UNITS[3];
  return amount(seconds / size, unit, "long");
}

/** Short, and rounded down so that nobody counts on time that is not there: "6 days", "71 hrs". @param {number} seconds */
export function timeLeft(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds >= 4 * each) ?? UNITS[3];
  return amount(Math.floor(seconds / size), unit, "short");
}
