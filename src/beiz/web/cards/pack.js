// A player's choice of pack, and the French suit that stands for each Swiss one.

import { suitNamed } from "./art/signs.js";

/** @typedef {{pack?: string, fourColour?: boolean, mapping?: string}} Look */

/** @type {Record<string, string>} */
export const SWISS_SUITS = { A: "acorns", R: "roses", S: "shields", B: "bells" };

/** Regions pair the Swiss suits with the French ones differently.
 * @type {Record<string, Record<string, string>>} */
export const MAPPINGS = {
  standard: { A: "clubs", R: "spades", S: "diamonds", B: "hearts" },
  "roses-hearts": { A: "clubs", R: "hearts", S: "spades", B: "diamonds" },
  "acorns-diamonds": { A: "diamonds", R: "hearts", S: "spades", B: "clubs" },
};

/** The French suit that stands for a suit letter. An unknown mapping is the standard one.
 * @param {string} letter @param {Look} [look] */
export function frenchSuit(letter, look = {}) {
  return MAPPINGS[look.mapping ?? ""]?.[letter] ?? MAPPINGS.standard[letter];
}

/** @param {string} letter @param {Look} look */
export function suitOf(letter, look) {
  if (!Object.hasOwn(SWISS_SUITS, letter)) throw new RangeError(`Unknown suit: ${letter}`);
  const name = look.pack === "french" ? frenchSuit(letter, look) : SWISS_SUITS[letter];
  return suitNamed(name, Boolean(look.fourColour));
}
