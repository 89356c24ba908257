// Judges a trick: once the ribs are shown, who takes what. Tested against the Python rules in beiz.games.ribs.
// The slate's trick judge and the guide use it. The table takes its figures from the view.

/**
 * @typedef {{seat: number, pair: string[] | null}} Laid A folded pair is null.
 * @typedef {{seat: number, pair: string[]}} Shown
 * @typedef {object} Verdict
 * @property {string} outcome "made", "failed" or "cracked".
 * @property {Record<number, string>} fates "ribs", "safe", "beaten", "cracks", "cracked" or "folded".
 * @property {number} beaten The points of the beaten cards.
 * @property {Record<number, string[]>} taken The cards that each seat takes.
 */

export const RANKS = ["A", "K", "Q", "J", "10", "9", "8", "7"];
export const LEMON = "7";
const POINTS = [0, 2, 2, 2, 1, 1, 1, 1];

/** What cards count toward a bid. @param {string[]} cards */
export const points = (cards) => cards.reduce((sum, card) => sum + POINTS[RANKS.indexOf(card)], 0);

/** With Lemons the seven is above the ace. @param {string} rank @param {string} lemons */
const height = (rank, lemons) => (rank === LEMON && lemons !== "off" ? 1 : -RANKS.indexOf(rank));

/** The card of a pair that has the rank of a rib, if any. @param {string[]} pair @param {string[]} ribs */
export const matching = (pair, ribs) => pair.find((card) => ribs.includes(card));

/** The card of a pair that is higher than both ribs, if any. @param {string[]} pair @param {string[]} ribs @param {string} lemons */
export const overtopping = (pair, ribs, lemons) =>
  pair.find((card) => ribs.every((rib) => height(card, lemons) > height(rib, lemons)));

/** @param {string[]} pair @param {string[]} ribs */
export const cracks = (pair, ribs) => String([...pair].sort()) === String([...ribs].sort());

/**
 * @param {number} bid @param {Shown} ribs @param {Laid[]} answers The other pairs, in the order played.
 * @param {string} lemons @returns {Verdict}
 */
export function judge(bid, ribs, answers, lemons) {
  const faceUp = /** @type {Shown[]} */ (answers.filter((laid) => laid.pair));
  const cardsOf = (/** @type {Shown[]} */ pairs) => pairs.flatMap((laid) => laid.pair);
  const keptBy = (/** @type {Shown[]} */ pairs) => Object.fromEntries(pairs.map((laid) => [laid.seat, laid.pair]));
  /** @param {(laid: Laid) => string} fate */
  const fatesBy = (fate) => ({
    ...Object.fromEntries(answers.map((laid) => [laid.seat, laid.pair ? fate(laid) : "folded"])),
    [ribs.seat]: "ribs",
  });

  const cracker = faceUp.find((laid) => cracks(laid.pair, ribs.pair));
  if (cracker) {
    const fates = fatesBy((laid) => (laid === cracker ? "cracks" : "cracked"));
    return { outcome: "cracked", fates, beaten: 0, taken: { [cracker.seat]: cardsOf([ribs, ...faceUp]) } };
  }

  const safe = faceUp.filter(({ pair }) => !matching(pair, ribs.pair) && overtopping(pair, ribs.pair, lemons));
  const caught = faceUp.filter((laid) => !safe.includes(laid));
  const fates = fatesBy((laid) => (safe.some(({ seat }) => seat === laid.seat) ? "safe" : "beaten"));
  const beaten = points(cardsOf(caught));
  if (beaten < bid) return { outcome: "failed", fates, beaten, taken: keptBy(faceUp) };
  return { outcome: "made", fates, beaten, taken: { ...keptBy(safe), [ribs.seat]: cardsOf([ribs, ...caught]) } };
}
