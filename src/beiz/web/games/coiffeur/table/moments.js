// Expands a Coiffeur deal into the moments that an onlooker would have seen, for table/playback.js.

import pacing from "./pacing.js";

/** @typedef {import("./view.js").Deal} Deal */
/** @typedef {import("./view.js").View} View */
/** @typedef {import("./view.js").Trick} Trick */

/**
 * @typedef {object} Moment
 * @property {string} id
 * @property {number} rest
 * @property {"dealt" | "passed" | "declared" | "played" | "taken" | "cleared"} event
 * @property {number | null} by Who caused it.
 * @property {Deal} deal As it is now; the fields below say how far it had come.
 * @property {number[]} passed
 * @property {boolean} declared
 * @property {Trick[]} tricks Those gathered in.
 * @property {{leader: number, cards: string[]} | null} trick The cards on the felt.
 * @property {Trick | null} taken The trick on the felt, if it is complete.
 * @property {string[]} hand
 */

/** @param {Deal} deal @param {View} view */
export function momentsOf(deal, { seat, players, hand: held }) {
  const tricks = deal.trick ? [...deal.tricks, deal.trick] : deal.tricks;
  const own = seat === null ? [] : tricks.flatMap((trick) => trick.cards[(seat - trick.leader + players) % players] ?? []);
  /** @type {Moment[]} */
  const moments = [];
  /** @type {Omit<Moment, "id" | "rest" | "event" | "by">} */
  let now = { deal, passed: [], declared: false, tricks: [], trick: null, taken: null, hand: deal.hands ? own : [...held, ...own] };

  /** @param {Moment["event"]} event @param {number | null} by @param {Partial<Moment>} changes */
  function add(event, by, changes) {
    now = { ...now, ...changes };
    moments.push({ ...now, id: `${deal.number}.${moments.length}`, rest: pacing.shown[event], event, by });
  }

  add("dealt", deal.dealer, {});
  for (const passer of deal.passed) add("passed", passer, { passed: [...now.passed, passer] });
  if (deal.contract) add("declared", deal.declarer, { declared: true });
  tricks.forEach(({ leader, cards }, number) => {
    cards.forEach((card, turn) => {
      const taken = turn === players - 1 ? deal.tricks[number] : null;
      const trick = { leader, cards: cards.slice(0, turn + 1) };
      const hand = now.hand.filter((other) => other !== card);
      add(taken ? "taken" : "played", (leader + turn) % players, { trick, taken, hand });
    });
    if (now.taken) add("cleared", null, { tricks: [...now.tricks, now.taken], trick: null, taken: null });
  });
  return moments;
}
