// Expands a Ribs deal into the moments that an onlooker would have seen, for table/playback.js.

import pacing from "./pacing.js";

/** @typedef {import("./view.js").Deal} Deal */
/** @typedef {import("./view.js").View} View */
/** @typedef {import("./view.js").Trick} Trick */

/**
 * @typedef {object} Moment
 * @property {string} id
 * @property {number} rest
 * @property {"dealt" | "called" | "laid" | "revealed" | "cleared"} event
 * @property {number | null} by Who caused it.
 * @property {Deal} deal As it is now; the fields below say how far it had come.
 * @property {Trick[]} tricks Those gathered in.
 * @property {Trick} trick The one on the felt. It has an outcome only once it is revealed.
 * @property {string[]} hand
 */

export const TRICKS = 4;
export const FACE_DOWN = "? ?";

/** @param {Deal} deal @param {View} view */
export function momentsOf(deal, { seat, players, rules, hand: held }) {
  const tricks = deal.trick ? [...deal.tricks, deal.trick] : deal.tricks;
  const own = tricks.map((trick) => (seat === null ? [] : (trick.pairs[seat]?.split(" ") ?? [])));
  /** @type {Moment[]} */
  const moments = [];

  /** @param {Moment["event"]} event @param {number | null} by @param {number} number @param {Trick} trick */
  function add(event, by, number, trick) {
    const laid = seat !== null && trick.pairs[seat] ? 1 : 0;
    const hand = [...(deal.hands ? [] : held), ...own.slice(number + laid).flat()];
    const rest = pacing.shown[event] + (event === "revealed" ? pacing.shown.perSeat * players : 0);
    moments.push({ id: `${deal.number}.${moments.length}`, rest, event, by, deal, tricks: deal.tricks.slice(0, number), trick, hand });
  }

  /** @param {number} opener @returns {Trick} */
  const bare = (opener) => ({ opener, calls: [], bidder: null, bid: 0, pairs: Array(players).fill(null), folded: [] });

  add("dealt", deal.dealer, 0, bare(deal.dealer));
  tricks.forEach((whole, number) => {
    let trick = bare(whole.opener);
    whole.calls.forEach(([caller, bid], turn) => {
      const bidder = turn === whole.calls.length - 1 ? whole.bidder : null;
      trick = { ...trick, calls: whole.calls.slice(0, turn + 1), bid: bid ?? trick.bid, bidder };
      add("called", caller, number, trick);
    });
    const { bidder } = whole;
    if (bidder === null) return;
    const open = rules.open_last_trick && number === TRICKS - 1;
    for (let turn = 0; turn < players; turn++) {
      const layer = (bidder + turn) % players;
      if (!whole.pairs[layer]) return;
      const folds = whole.folded.includes(layer);
      // The view of a running trick already hides what it must.
      const hidden = whole !== deal.trick && layer !== seat && (folds || (layer === bidder && !open));
      const pairs = trick.pairs.with(layer, hidden ? FACE_DOWN : whole.pairs[layer]);
      trick = { ...trick, pairs, folded: folds ? [...trick.folded, layer] : trick.folded };
      add("laid", layer, number, trick);
    }
    add("revealed", bidder, number, { ...whole, pairs: trick.pairs.with(bidder, whole.pairs[bidder]) });
    add("cleared", null, number + 1, bare(bidder));
  });
  return moments;
}
