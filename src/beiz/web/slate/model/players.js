// Players across evenings. A player is a name, whatever its case and spacing.

import { t } from "../../i18n/translate.js";

/** @param {string} name */
export const playerKey = (name) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/** Each player's name, as first spelled. @param {{names: string[]}[]} evenings */
export function knownNames(evenings) {
  const names = evenings.flatMap((evening) => evening.names);
  const spellings = new Map(names.reverse().map((name) => [playerKey(name), name]));
  return [...spellings.values()].sort((one, other) => one.localeCompare(other));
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
