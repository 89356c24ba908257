// Players across evenings. A player is a name, whatever its case and spacing.

import { t } from "../../i18n/translate.js";
import { replay } from "./evening.js";

/**
 * @typedef {import("./evening.js").Evening} Evening
 * @typedef {{name: string, evenings: number, wins: number, total: number}} Line
 */

/** @param {string} name */
export const playerKey = (name) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

const MAX_SHOWN_LENGTH = 12;

/** Long names cut to their first word, where that is still unambiguous. @param {string[]} names */
export function shortNames(names) {
  const firsts = names.map((name) => name.trim().split(/\s/)[0]);
  const isDistinct = (/** @type {string} */ first) => first.length > 3 && firsts.indexOf(first) === firsts.lastIndexOf(first);
  return names.map((name, seat) => (name.length > MAX_SHOWN_LENGTH && isDistinct(firsts[seat]) ? firsts[seat] : name));
}

/** Each player's name, as first spelled. @param {Evening[]} evenings */
export function knownNames(evenings) {
  const names = evenings.flatMap((evening) => evening.names);
  const spellings = new Map(names.reverse().map((name) => [playerKey(name), name]));
  return [...spellings.values()].sort((one, other) => one.localeCompare(other));
}

/**
 * Each player's totals over the finished evenings: a table for each game and unit, best first.
 * Partners each get their team's total.
 * @param {Evening[]} evenings @returns {{game: string, unit: string, lines: Line[]}[]}
 */
export function totalsAcross(evenings) {
  /** @type {Map<string, {game: string, unit: string, lines: Map<string, Line>}>} */
  const tables = new Map();
  for (const evening of evenings) {
    const { unit, totals, winners, isOver } = replay(evening);
    if (!isOver) continue;
    const table = tables.get(evening.game + unit) ?? { game: evening.game, unit, lines: new Map() };
    tables.set(evening.game + unit, table);
    const keys = evening.names.map(playerKey);
    for (const [seat, key] of keys.entries()) {
      if (keys.indexOf(key) < seat) continue; // a team with one name
      const line = table.lines.get(key) ?? { name: evening.names[seat], evenings: 0, wins: 0, total: 0 };
      line.evenings += 1;
      line.wins += Number(winners.includes(seat % totals.length));
      line.total += totals[seat % totals.length];
      table.lines.set(key, line);
    }
  }
  return [...tables.values()].map(({ lines, ...table }) => ({
    ...table,
    lines: [...lines.values()].sort((one, other) => other.total - one.total || other.wins - one.wins),
  }));
}

/**
 * An evening's names with one player renamed. Renaming to a known name merges the two players.
 * Throws if both played in this evening.
 * @param {string[]} names @param {string} old @param {string} name
 */
export function renamed(names, old, name) {
  const keys = names.map(playerKey);
  if (playerKey(old) !== playerKey(name) && keys.includes(playerKey(old)) && keys.includes(playerKey(name))) {
    throw new Error(t("{first} and {second} have played in the same game, so they are two people.", { first: old, second: name }));
  }
  return names.map((each, seat) => (keys[seat] === playerKey(old) ? name : each));
}
