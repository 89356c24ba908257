// The games that a club can play, and their rules for each size of table.

import { fetchServerInfo } from "../room/client/server-info.js";
import { rulesOf } from "../rules/plugins.js";

/**
 * @typedef {import("../rules/plugins.js").Setup} Setup
 * @typedef {{name: string, rules: import("../rules/plugins.js").GameRules, catalogue: any, bots: string[]}} Game
 */

/** Four sizes in a row seat any number of people. */
const USUAL_SIZES = 4;

/** @returns {Promise<Record<string, Game>>} */
export async function fetchGames() {
  const offered = Object.entries((await fetchServerInfo()).games);
  return Object.fromEntries(await Promise.all(offered.map(async ([name, parts]) => [name, { name, ...parts, rules: await rulesOf(name) }])));
}

/** One quick game for each size of table, the usual size first. @param {Game} game @param {"short" | "full"} length */
export function everySize({ rules, catalogue }, length) {
  const setups = rules.quickGames(catalogue).sort((one, other) => Number(Boolean(other.usual)) - Number(Boolean(one.usual))).map((each) => each[length]);
  return setups.filter((setup) => setup === setups.find(({ players }) => players === setup.players));
}

/** Every size plays by the usual one's rules. @param {Game} game @param {"short" | "full"} length */
export const usualSeatings = (game, length) =>
  everySize(game, length).slice(0, USUAL_SIZES).map((setup, _, [usual]) => withRulesOf(game, setup, usual));

/** @param {Game} game @param {import("./requests.js").Seating[]} seatings */
export const setupsOf = ({ rules, catalogue }, seatings) => seatings.map((seating) => rules.complete(catalogue, seating));

/** @param {import("./requests.js").Seating[]} setups */
export const asSeatings = (setups) => setups.map(({ players, rules }) => ({ players, rules }));

/** @param {Game} game @param {import("./requests.js").Club} club */
export const houseSeatings = (game, { house_rules }) =>
  house_rules[game.name] ? setupsOf(game, house_rules[game.name]) : usualSeatings(game, "full");

/** `setup` with every option of `model` that suits its players and sides. @param {Game} game @param {Setup} setup @param {Setup} model */
export function withRulesOf({ rules, catalogue }, setup, model) {
  for (const option of new Set([...Object.keys(model.rules), ...Object.keys(setup.rules)])) {
    try {
      const changed = rules.complete(catalogue, { ...setup, rules: { ...setup.rules, [option]: model.rules[option] ?? null } });
      if (rules.sides(changed).length === rules.sides(setup).length) setup = changed;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return setup;
}
