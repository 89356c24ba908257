// How to play Ribs by a table's house rules. See learn/guide/guide.js. Tests check its examples against the rules.

import { h } from "../../../base/dom.js";
import { rankFace } from "../../../cards/card.js";
import { rankName, seatName } from "../../../i18n/names.js";
import { t, tc } from "../../../i18n/translate.js";
import { cardLine, example, pictured } from "../../../learn/guide/pictures.js";
import { LEMON, RANKS, judge, points } from "../judging.js";
import { reason } from "../reasons.js";
import { lemonSentences, winningSentences } from "../rules/rules.js";
import { advice } from "./advice.js";

/** @typedef {import("../../../rules/plugins.js").Setup} Setup */
/** @typedef {import("../../../learn/guide/guide.js").Chapter} Chapter */

const SAMPLE_RIBS = ["Q", "9"];
const SAMPLE_ANSWERS = [["K", "8"], ["J", "10"], ["K", "9"], ["10", "7"], ["Q", "9"]];

/** @param {Setup} setup @returns {(Chapter | false)[]} */
export const chapters = (setup) => [
  aim(setup),
  cards(setup),
  auction(setup),
  trick(setup),
  settling(),
  folding(setup),
  setup.rules.lemons !== "off" && lemons(setup),
  winning(setup),
  advice(setup),
];

/** @param {string} rank @param {Setup} setup @param {number} [under] */
const picturedRank = (rank, { rules }, under) => pictured(rank, rankFace(rank, rules), rankName(rank), { under });

/** @param {Setup} setup @returns {Chapter} */
const aim = ({ players }) => [
  t("The aim"),
  t("{players} players each play for themselves.", { players }),
  t("A deal is four tricks of two cards from each player. In each, one player hides a pair, the ribs, and promises to beat the others' cards. Win the cards that are worth most."),
];

/** @param {Setup} setup @returns {Chapter} */
function cards(setup) {
  const order = setup.rules.lemons === "off" ? RANKS : [LEMON, ...RANKS.filter((rank) => rank !== LEMON)];
  const ladder = cardLine(order.map((rank) => picturedRank(rank, setup, points([rank]))));
  return [
    t("The cards"),
    t("The pack holds {players} cards of each rank, and suits play no part. Everybody gets eight. Play runs clockwise, and so does the turn to deal.", { players: setup.players }),
    example("ladder", ladder, t("From the highest card to the lowest, with the points of each.")),
  ];
}

/** @param {Setup} setup @returns {Chapter} */
function auction({ players, rules }) {
  const bots = Array(players).fill({ bot: "book" });
  const bid = 2 + rules.bid_step;
  const calls = [2, bid, ...Array(players - 1).fill(null)].map((call, turn) => {
    const what = call ? t("Bid {bid}", { bid: call }) : tc("ribs", "Pass");
    return h("span", null, t("{name}: {what}", { name: seatName(bots, turn % players), what }));
  });
  return [
    t("The auction"),
    t("Each trick starts with an auction. The dealer opens the first, and the last bidder each later one. The opener must bid 2."),
    t("In turn, raise the bid by exactly {step}, or pass for the rest of this auction. The last one left is the bidder, and has promised to beat cards worth at least the bid.", { step: rules.bid_step }),
    example("auction", calls, t("{name} is the bidder at {bid}.", { name: seatName(bots, 1), bid })),
    t("At this table no bid above {most} can be made, but bids may go up to {limit}.", { most: 4 * (players - 1), limit: 10 * players }),
  ];
}

/** @param {Setup} setup @returns {Chapter} */
function trick(setup) {
  const { lemons } = setup.rules;
  /** @param {string[]} pair @param {string} fate */
  const shown = (pair, fate) =>
    example("answer", cardLine(pair.map((rank) => picturedRank(rank, setup))), reason(fate, pair, SAMPLE_RIBS, lemons), { "data-fate": fate });
  const fateOf = (/** @type {string[]} */ pair) => judge(2, { seat: 0, pair: SAMPLE_RIBS }, [{ seat: 1, pair }], lemons).fates[1];
  return [
    t("Safe, beaten, cracked"),
    t("The bidder lays two cards face down. In turn, the others each lay any two face up. Then the ribs are shown."),
    t("A pair is safe if one card is above both ribs, and neither has the rank of a rib. A pair with the same two ranks as the ribs cracks them. Any other is beaten."),
    shown(SAMPLE_RIBS, "ribs"),
    ...SAMPLE_ANSWERS.map((pair) => shown(pair, fateOf(pair))),
  ];
}

/** @returns {Chapter} */
const settling = () => [
  t("Who takes what"),
  t("The first player to crack the ribs takes them and every face-up card. With no crack, safe pairs go to their owners."),
  t("If the beaten cards are worth at least the bid, it is made: the bidder takes them and the ribs. The ribs do not count toward the bid."),
  t("Otherwise the bid fails: the beaten cards go to their owners, and the ribs are thrown away."),
];

/** @param {Setup} setup @returns {Chapter} */
const folding = ({ rules }) => [
  t("Folding"),
  rules.folding
    ? t("Once a deal you may lay your pair face down, unless you are the bidder. It counts for nobody, so a fold can starve a high bid.")
    : t("Nobody may fold at this table."),
  rules.open_last_trick && t("The last trick is played face up, ribs too, and nobody may fold in it."),
];

/** @param {Setup} setup @returns {Chapter} */
const lemons = ({ players, rules }) => [
  t("Lemons"),
  ...lemonSentences(rules),
  t("Toward a bid, a lemon counts 1. At this table, lemonade takes {count} lemons.", { count: Math.floor(players / 2) + 1 }),
];

/** @param {Setup} setup @returns {Chapter} */
const winning = ({ rules }) => [
  t("Winning"),
  t("After four tricks, your score is the points of the cards that you took."),
  ...winningSentences(rules),
  rules.chips
    ? t("After a failed or cracked bid, the small pot goes into the big one. Tied players share what their places win.")
    : t("Tied players win a game each, and can share the match."),
];
