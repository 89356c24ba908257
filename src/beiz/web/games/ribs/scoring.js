// Ribs' scoring in JavaScript, for the slate page. Tested against the Python rules in beiz.games.ribs.

/**
 * @typedef {object} Rules
 * @property {number} target
 * @property {boolean} folding
 * @property {boolean} open_last_trick
 * @property {number} bid_step
 * @property {string} lemons
 * @property {boolean} chips
 * @property {number} big_stake
 * @property {number} small_stake
 * @property {boolean} fold_fee
 * @property {number} chip_deals
 * @typedef {{bids: number[], folds: number[], outcome: string}} Trick `bids` has a seat for each bid, in order.
 */

export const TRICKS = 4;
export const OPENING_BID = 2;
export const POINTS_A_PLAYER = 10;
/** Chips are counted exactly, in parts: a quarter of a chip still divides among up to ten players. */
export const PARTS = 4 * 2520;
const QUARTERS_BY_PLACE = [2, 1, 1];

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/**
 * What `count` lemons are worth: −3 each, unless they are more than half of all lemons and make lemonade.
 * @param {number} count @param {number} players @param {string} lemons
 */
export function lemonScore(count, players, lemons) {
  if (2 * count <= players) return 0 - 3 * count;
  return lemons === "ten" ? 10 : 3 * count;
}

/** What each seat puts in a trick's small pot. @param {Rules} rules @param {number} players @param {Trick} trick */
export function smallStakes(rules, players, { bids, folds }) {
  const payers = [...bids.slice(1), ...(rules.fold_fee ? folds : [])]; // the opening 2 is free
  const paid = (/** @type {number} */ seat) => payers.filter((payer) => payer === seat).length;
  return Array.from({ length: players }, (_, seat) => rules.small_stake * paid(seat));
}

/**
 * Each seat's gain from some tricks, less its stakes. The big pot has the rest.
 * @param {Rules} rules @param {number} players @param {Trick[]} tricks
 */
export function chipsSoFar(rules, players, tricks) {
  let gains = Array.from({ length: players }, () => 0 - rules.big_stake);
  for (const trick of tricks) {
    const stakes = smallStakes(rules, players, trick);
    const taker = trick.outcome === "made" ? trick.bids.at(-1) : null;
    gains = gains.map((gain, seat) => gain - stakes[seat] + (seat === taker ? sum(stakes) : 0));
  }
  return gains;
}

/**
 * Each seat's share of the big pot, in parts. Tied players share what their places are worth.
 * @param {number} pot @param {number[]} scores
 */
export function split(pot, scores) {
  return scores.map((score) => {
    const place = scores.filter((other) => other > score).length;
    const tied = scores.filter((other) => other === score).length;
    return (pot * sum(QUARTERS_BY_PLACE.slice(place, place + tied)) * PARTS) / 4 / tied;
  });
}

/**
 * Rounds each balance down, then gives one more to the largest remainders, lower seat first.
 * @param {number[]} balances In parts; they add up to zero.
 */
export function wholeChips(balances) {
  const chips = balances.map((balance) => Math.floor(balance / PARTS));
  const remainders = balances.map((balance, seat) => balance - chips[seat] * PARTS);
  const byRemainder = [...chips.keys()].sort((one, other) => remainders[other] - remainders[one]);
  for (const seat of byRemainder.slice(0, -sum(chips))) chips[seat] += 1;
  return chips;
}

/** Parts as chips in lowest terms, as the Python rules write them: "12" or "-7/2". @param {number} parts */
export function fraction(parts) {
  let [divisor, rest] = [PARTS, Math.abs(parts)];
  while (rest) [divisor, rest] = [rest, divisor % rest];
  return divisor === PARTS ? String(parts / PARTS) : `${parts / divisor}/${PARTS / divisor}`;
}
