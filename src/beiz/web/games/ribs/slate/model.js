// Ribs' slate model: its entries, and the standing that they add up to. See slate/plugins.js.

import { readChoice, readInteger, readList, readSeats } from "../../../slate/model/validation.js";
import { PARTS, POINTS_A_PLAYER, TRICKS, chipsSoFar, fraction, lemonScore, split, sum, wholeChips } from "../scoring.js";

/**
 * @typedef {{players: number, rules: import("../scoring.js").Rules}} Setup
 * @typedef {import("../scoring.js").Trick & {kind: "trick", deal: number, trick: number}} Trick
 * @typedef {{kind: "deal", deal: number, points: number[], lemons: number[], pot: number | null}} Deal
 *   `points` leave the lemons out. `pot` is the big pot as typed, where not every trick was noted.
 * @typedef {{deals: Deal[], tricks: Trick[][]}} Standing `tricks` go by deal, the running one included.
 */

export const MAX_POT = 9_999_999;
/** @type {string[]} */
export const SEATING_OPTIONS = [];

/** @param {Setup} setup */
export const sides = ({ players }) => players;

/** @param {Setup} setup @param {Record<string, any>} entry @returns {Deal | Trick} */
export function readEntry({ players }, entry) {
  const kind = readChoice("kind", entry.kind, /** @type {const} */ (["deal", "trick"]));
  const deal = readInteger("deal", entry.deal, 0, 9999);
  const inPack = POINTS_A_PLAYER * players;
  if (kind === "trick") {
    return {
      kind,
      deal,
      trick: readInteger("trick", entry.trick, 0, TRICKS - 1),
      bids: readList("bids", entry.bids, 1, inPack).map((seat) => readInteger("bids", seat, 0, players - 1)),
      folds: readSeats("folds", entry.folds, players),
      outcome: readChoice("outcome", entry.outcome, ["made", "failed", "cracked"]),
    };
  }
  /** @param {string} field @param {number} most */
  const bySeat = (field, most) => readList(field, entry[field], players, players).map((each) => readInteger(field, each, 0, most));
  const pot = entry.pot === null ? null : readInteger("pot", entry.pot, 0, MAX_POT);
  return { kind, deal, points: bySeat("points", inPack), lemons: bySeat("lemons", players), pot };
}

/** @param {Deal | Trick} entry */
export const placeOf = (entry) => `${entry.deal} ${entry.kind === "trick" ? entry.trick : "scores"}`;

/** @returns {Standing} */
export const emptyStanding = () => ({ deals: [], tricks: [[]] });

/** @param {Setup} _setup @param {Standing} standing Is changed. @param {Deal | Trick} entry */
export function applyEntry(_setup, { deals, tricks }, entry) {
  const deal = Math.min(entry.deal, deals.length);
  if (entry.kind === "trick") {
    tricks[deal][Math.min(entry.trick, tricks[deal].length)] = entry;
  } else {
    deals[deal] = entry;
    tricks[deals.length] ??= [];
  }
}

/** @param {Standing} standing */
export const dealsPlayed = ({ deals }) => deals.length;

/** @param {Setup} setup @param {{points: number[], lemons: number[]}} deal */
export const scoresOf = ({ players, rules }, { points, lemons }) =>
  points.map((each, seat) => each + (rules.lemons === "off" ? 0 : lemonScore(lemons[seat], players, rules.lemons)));

/**
 * A deal's big pot, in chips; and each seat's share of it and gain from the whole deal, in parts (see `PARTS`).
 * Of a typed pot, what the noted tricks do not explain counts as paid by all alike.
 * @param {Setup} setup @param {Deal} deal @param {Trick[]} tricks
 */
export function payout(setup, deal, tricks) {
  const gains = chipsSoFar(setup.rules, setup.players, tricks);
  const noted = 0 - sum(gains);
  const pot = tricks.length < TRICKS ? Math.max(noted, deal.pot ?? 0) : noted;
  const shares = split(pot, scoresOf(setup, deal));
  const paidByEach = ((pot - noted) * PARTS) / setup.players;
  return { pot, shares, gains: shares.map((share, seat) => share + gains[seat] * PARTS - paidByEach) };
}

/**
 * The scores of the deals that count, with games won and chip balances in parts.
 * After a correction, the match may have been over before its last deals.
 * @param {Setup} setup @param {Standing} standing
 */
export function tally(setup, { deals, tricks }) {
  const { players, rules } = setup;
  /** @type {number[][]} */
  const counted = [];
  let games = Array.from({ length: players }, () => 0);
  let balances = games;
  const isOver = () => (rules.chips ? counted.length >= rules.chip_deals : Math.max(...games) >= rules.target);
  for (const [number, deal] of deals.entries()) {
    if (isOver()) break;
    const scores = scoresOf(setup, deal);
    const { gains } = payout(setup, deal, tricks[number]);
    counted.push(scores);
    games = games.map((won, seat) => won + Number(scores[seat] === Math.max(...scores)));
    balances = balances.map((balance, seat) => balance + gains[seat]);
  }
  return { counted, games, balances, isOver: isOver() };
}

/** @param {Setup} setup @param {Standing} standing @returns {import("../../../slate/model/evening.js").Score} */
export function score(setup, standing) {
  const { games, balances, isOver } = tally(setup, standing);
  const progress = { isComplete: isOver, isSettled: true };
  if (!setup.rules.chips) return { unit: "games", totals: games, exactTotals: games, ...progress };
  return { unit: "chips", totals: wholeChips(balances), exactTotals: balances, ...progress };
}

/** The standing as the Python rules save it. @param {Setup} setup @param {Standing} standing */
export function savedStanding(setup, standing) {
  const { counted, balances } = tally(setup, standing);
  return { deals: counted, ...(setup.rules.chips ? { balances: balances.map(fraction) } : {}) };
}
