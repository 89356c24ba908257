// Checks on what comes from a file, from storage or from another device. Each returns the value, or throws.

import { t } from "../../i18n/translate.js";

/** @param {string} field */
export const invalid = (field) => new Error(t("The field {field} is missing or not valid.", { field }));

/** @param {string} field @param {unknown} value @param {number} least @param {number} most */
export function whole(field, value, least, most) {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw invalid(field);
}

/** @template V @param {string} field @param {unknown} value @param {readonly V[]} choices @returns {V} */
export function oneOf(field, value, choices) {
  const index = choices.findIndex((choice) => choice === value);
  if (index < 0) throw invalid(field);
  return choices[index];
}

/** @param {string} field @param {unknown} value @param {number} least @param {number} most @returns {any[]} */
export function listed(field, value, least, most) {
  if (Array.isArray(value) && value.length >= least && value.length <= most) return value;
  throw invalid(field);
}

/** @param {string} field @param {unknown} value @returns {Record<string, any>} */
export function object(field, value) {
  if (value && typeof value === "object" && !Array.isArray(value)) return value;
  throw invalid(field);
}

/** Seats or sides, none of them twice. @param {string} field @param {unknown} value @param {number} count */
export function seats(field, value, count) {
  const read = listed(field, value, 0, count).map((seat) => whole(field, seat, 0, count - 1));
  if (new Set(read).size < read.length) throw invalid(field);
  return read;
}
