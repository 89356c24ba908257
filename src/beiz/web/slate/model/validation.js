// Validates values from a file, from storage or from another device. Each reader returns the value, or throws.

import { t } from "../../i18n/translate.js";

/** @param {string} field */
export const invalid = (field) => new Error(t("The field {field} is missing or not valid.", { field }));

/** @param {string} field @param {unknown} value @param {number} least @param {number} most */
export function readInteger(field, value, least, most) {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw invalid(field);
}

/** @template V @param {string} field @param {unknown} value @param {readonly V[]} choices @returns {V} */
export function readChoice(field, value, choices) {
  const index = choices.findIndex((choice) => choice === value);
  if (index < 0) throw invalid(field);
  return choices[index];
}

/** @param {string} field @param {unknown} value @param {number} least @param {number} most @returns {any[]} */
export function readList(field, value, least, most) {
  if (Array.isArray(value) && value.length >= least && value.length <= most) return value;
  throw invalid(field);
}

/** @param {string} field @param {unknown} value @returns {Record<string, any>} */
export function readObject(field, value) {
  if (value && typeof value === "object" && !Array.isArray(value)) return value;
  throw invalid(field);
}

/** @param {string} field @param {unknown} value */
export function readId(field, value) {
  if (typeof value === "string" && /^[\w-]{1,64}$/.test(value)) return value;
  throw invalid(field);
}

/** A list of distinct seats or sides. @param {string} field @param {unknown} value @param {number} count */
export function readSeats(field, value, count) {
  const read = readList(field, value, 0, count).map((seat) => readInteger(field, seat, 0, count - 1));
  if (new Set(read).size < read.length) throw invalid(field);
  return read;
}
