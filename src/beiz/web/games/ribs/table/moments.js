// Expands a Ribs deal into the moments that an onlooker would have seen, for table/playback.js.

import pacing from "./pacing.js";

/** @typedef {import("./view.js").Deal} Deal */
/** @typedef {import("./view.js").View} View */

/**
 * @typedef {object} Judged What the rules made of a trick.
 * @property {number[]} worths By seat, what a face-up answer counts toward the bid.
 * @property {number[]} gains By seat, the change in the score. Empty until the reveal.
 *
 * @typedef {import("./view.js").Trick & Judged} Trick
 *
 * @typedef {object} Tally
 * @property {number[]} scores
 * @property {number[] | undefined} lemons
 * @property {{seats: number[], big: number, small: number} | undefined} chips
 *
 * @typedef {object} Moment
 * @property {string} id
 * @property {number} rest
 * @property {"dealt" | "called" | "laid" | "revealed" | "cleared"} event
 * @property {number | null} by Who caused it.
 * @property {Deal} deal As it is now; the fields below say how far it had come.
 * @property {Trick[]} tricks Those gathered in.
 * @property {Trick} trick The one on the felt. It has an outcome only once it is revealed.
 * @property {Tally} tally
 * @property {string[]} hand
 */

export const TRICKS = 4;
export const FACE_DOWN = "? ?";

/** The deal's tricks, the running one included, each with its figures. @param {Deal} deal @returns {Trick[]} */
function judgedTricks({ tricks, trick: running, figures: { worths, scores } }) {
  return (running ? [...tricks, running] : tricks).map((trick, number) => ({
    ...trick,
    worths: worths[number],
    gains: scores[number + 1]?.map((score, seat) => score - scores[number][seat]) ?? [],
  }));
}

/**
 * The figures while `trick` lies on the felt. Its reveal changes the scores, but its small pot stays until it is gathered in.
 * @param {Deal} deal @param {number} number @param {Trick} trick @returns {Tally}
 */
function tallyAt({ figures }, number, { calls, pairs, bidder, outcome }) {
  const scored = outcome ? number + 1 : number;
  const chips = figures.chips && { seats: [...figures.chips[number]], big: figures.big_pots?.[number] ?? 0, small: 0 };
  const layers = pairs.filter(Boolean).map((_, turn) => ((bidder ?? 0) + turn) % pairs.length);
  if (chips) {
    for (const [move, seat] of [...calls.map(([caller]) => caller), ...layers].entries()) {
      const paid = figures.payments?.[number][move] ?? 0;
      chips.seats[seat] -= paid;
      chips.small += paid;
    }
  }
  return { scores: figures.scores[scored], lemons: figures.lemons?.[scored], chips };
}

/** @param {Deal} deal @param {View} view */
export function momentsOf(deal, { seat, players, rules, hand: held }) {
  const tricks = judgedTricks(deal);
  const own = tricks.map((trick) => (seat === null ? [] : (trick.pairs[seat]?.split(" ") ?? [])));
  /** @type {Moment[]} */
  const moments = [];

  /** @param {Moment["event"]} event @param {number | null} by @param {number} number @param {Trick} trick */
  function add(event, by, number, trick) {
    const laid = seat !== null && trick.pairs[seat] ? 1 : 0;
    const hand = [...(deal.hands ? [] : held), ...own.slice(number + laid).flat()];
    const rest = pacing.shown[event] + (event === "revealed" ? pacing.shown.perSeat * players : 0);
    const tally = tallyAt(deal, number, trick);
    moments.push({ id: `${deal.number}.${moments.length}`, rest, event, by, deal, tricks: tricks.slice(0, number), trick, tally, hand });
  }

  /** @param {number} opener @returns {Trick} */
  const bare = (opener) => ({ opener, calls: [], bidder: null, bid: 0, pairs: Array(players).fill(null), folded: [], worths: [], gains: [] });

  add("dealt", deal.dealer, 0, bare(deal.dealer));
  tricks.forEach((whole, number) => {
    let trick = { ...bare(whole.opener), worths: whole.worths };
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
      const hidden = Boolean(whole.outcome) && layer !== seat && (folds || (layer === bidder && !open));
      const pairs = trick.pairs.with(layer, hidden ? FACE_DOWN : whole.pairs[layer]);
      trick = { ...trick, pairs, folded: folds ? [...trick.folded, layer] : trick.folded };
      add("laid", layer, number, trick);
    }
    add("revealed", bidder, number, { ...whole, pairs: trick.pairs.with(bidder, whole.pairs[bidder]) });
    add("cleared", null, number + 1, bare(bidder));
  });
  return moments;
}
