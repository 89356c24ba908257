// Players' names for a small screen.

import { playerKey } from "./players.js";

const MAX_SHOWN_LENGTH = 12;

/** Long names cut to their first word, where that is still unambiguous. @param {string[]} names */
export function shortNames(names) {
  const firsts = names.map((name) => name.trim().split(/\s/)[0]);
  const keys = firsts.map(playerKey);
  const isDistinct = (/** @type {string} */ key) => key.length > 3 && keys.indexOf(key) === keys.lastIndexOf(key);
  return names.map((name, seat) => (name.length > MAX_SHOWN_LENGTH && isDistinct(keys[seat]) ? firsts[seat] : name));
}

// The narrowest column shows a short name whole, and of a longer one only the start.
const LETTERS_THAT_FIT = 6;
const LETTERS_BEFORE_ELLIPSIS = 4;

/** @param {string} name */
const lettersOf = (name) => name.match(/\P{M}\p{M}*/gu) ?? [];

/** How many letters the name at `seat` shares with the start of another name. @param {string[]} names @param {number} seat */
function sharedStart(names, seat) {
  const own = lettersOf(names[seat].toLowerCase());
  const others = names.filter((name) => name !== names[seat]).map((name) => lettersOf(name.toLowerCase()));
  return Math.max(0, ...others.map((other) => [...own, ""].findIndex((letter, at) => letter !== other[at])));
}

/**
 * Names for narrow columns, which cut off their ends. Names that begin alike lose their middle
 * instead: "H. Meier" and "H. Moser". If even that leaves two alike, they get their seats' numbers.
 * @param {string[]} names
 */
export function columnLabels(names) {
  const labels = names.map((name, seat) => {
    const [letters, shared] = [lettersOf(name), sharedStart(names, seat)];
    if (letters.length <= LETTERS_THAT_FIT || shared < LETTERS_BEFORE_ELLIPSIS) return name;
    const from = (/** @type {number} */ at) => letters.slice(at).join("");
    const word = letters.slice(0, -1).findLastIndex((letter, at) => at <= shared && /[\s-]/.test(letter)) + 1;
    if (word === 0 || shared - word >= LETTERS_BEFORE_ELLIPSIS) return shared < letters.length ? `${letters[0]}…${from(shared - 1)}` : name;
    return shared - word < 2 ? `${letters[0]}. ${from(word)}` : from(word);
  });
  const start = (/** @type {number} */ seat) => lettersOf(labels[seat].toLowerCase()).slice(0, LETTERS_THAT_FIT).join("");
  const clashes = (/** @type {number} */ seat) => names.some((name, other) => name !== names[seat] && start(other) === start(seat));
  return labels.map((label, seat) => (clashes(seat) ? `${seat + 1} ${names[seat]}` : label));
}
