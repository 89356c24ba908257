// Validates house rules that come from a link or from storage.

import { t } from "../i18n/translate.js";

/** Throws an error that names the option, unless it is `valid`. @param {unknown} valid @param {string} name */
export function check(valid, name) {
  if (!valid) throw new RangeError(t("These rules cannot be used: {name} is not valid.", { name }));
}

/** @param {any} value @param {readonly number[]} limits */
export const within = (value, [least, most]) =>
  Number.isInteger(value) && value >= least && value <= most;

/**
 * The `usual` rules overridden by the `given` ones. Throws for an unknown option, a wrong type or a wrong choice.
 * @param {Record<string, any>} usual @param {Record<string, any>} given
 * @param {Record<string, unknown[]>} choices
 */
export function withOverrides(usual, given, choices) {
  const rules = structuredClone(usual);
  for (const [name, value] of Object.entries(given)) {
    check(Object.hasOwn(usual, name), name.slice(0, 40));
    if (value === null) continue;
    check(typeof value === typeof usual[name] && (choices[name]?.includes(value) ?? true), name);
    rules[name] = value;
  }
  return rules;
}
