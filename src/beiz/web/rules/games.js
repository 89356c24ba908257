// What is particular to a game's rules lives in games/NAME/rules.js, and is found by that name.

import { useStyles } from "../base/dom.js";
import { t } from "../i18n/translate.js";

/** @typedef {import("../base/dom.js").Child} Child */
/** @typedef {{game: string, players: number, rules: Record<string, any>}} Setup All spelled out. */
/** @typedef {{players?: number, rules?: Record<string, any>}} Wish Any part of a setup. */

/**
 * A form changes its setup in place, and then reports.
 * @typedef {object} Editing
 * @property {() => void} changed when the form may stay as it is
 * @property {() => void} redraw when the form must be drawn again
 */

/**
 * @typedef {object} GameRules
 * @property {("learn" | "coach" | "sheet")[]} extras the optional parts that the game has
 * @property {() => string} title
 * @property {() => string} blurb
 * @property {() => SVGElement[]} showcase a few cards that stand for the game
 * @property {(catalogue: any) => Setup} usual
 * @property {(catalogue: any) => {label: string, short: Setup, full: Setup, usual?: boolean}[]} quickGames
 * @property {(catalogue: any, wish: Wish) => Setup} complete throws if the wish is no valid rules
 * @property {(catalogue: any, setup: Setup) => Setup} brief without what `complete` can put back
 * @property {(setup: Setup) => string} length
 * @property {(setup: Setup) => string} headline
 * @property {(setup: Setup) => number[][]} sides the seats of each side
 * @property {(catalogue: any, setup: Setup, editing: Editing) => Child} form
 * @property {(setup: Setup) => string[]} sentences
 * @property {(setup: Setup) => Child} [picture]
 */

/** @param {string} game @returns {Promise<GameRules>} */
export async function rulesOf(game) {
  if (!/^[a-z]+$/.test(game)) throw new RangeError(`Unknown game: ${game}`);
  const styles = useStyles(new URL("rules.css", import.meta.url));
  const [found] = await Promise.all([import(`../games/${game}/rules/rules.js`), styles]);
  return found;
}

/** Refuses an option that came from a link or from storage. @param {unknown} valid @param {string} name */
export function check(valid, name) {
  if (!valid) throw new RangeError(t("These rules cannot be used: {name} is not valid.", { name }));
}

/** @param {any} value @param {readonly number[]} limits */
export const within = (value, [least, most]) =>
  Number.isInteger(value) && value >= least && value <= most;

/**
 * `usual` with what `given` changes in it, each option known and of the usual type.
 * @param {Record<string, any>} usual @param {Record<string, any>} given
 * @param {Record<string, unknown[]>} choices
 */
export function overlaid(usual, given, choices) {
  const rules = structuredClone(usual);
  for (const [name, value] of Object.entries(given)) {
    check(Object.hasOwn(usual, name), name.slice(0, 40));
    if (value === null) continue;
    check(typeof value === typeof usual[name] && (choices[name]?.includes(value) ?? true), name);
    rules[name] = value;
  }
  return rules;
}
