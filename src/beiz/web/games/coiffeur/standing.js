// The shape of a Coiffeur slate, and looking things up in it. Nothing is scored here.

/**
 * @typedef {{id: string, factor: number, contracts?: string[], name?: string}} Row
 * @typedef {{rows: Row[], scoring: string, rounding: string, match_points: number, match_bonus?: number, no_trick_penalty?: number}} Rules
 * @typedef {{row: string, side: number, kind: string}} Sweep
 * @typedef {object} Standing As in a view.
 * @property {Record<string, (number | null)[]>} cells Card points by side; null while open.
 * @property {Sweep[]} sweeps
 * @property {Record<string, number[]>} [cuts] Tied sides, best first.
 *
 * @typedef {Standing & {totals: number[], undecided: string[], figures: {lines: number[][]}}} Scored
 *   With what the rules make of it. `lines` go by row and side, and end with the Match row.
 */

export const DEAL_POINTS = 157;

/** @param {string | null} contract */
export const isMisere = (contract) => contract?.split("-")[0] === "misere";

/** @param {Standing} standing @param {string} row @returns {number[]} */
export function cutOf({ cuts }, row) {
  return cuts && Object.hasOwn(cuts, row) ? cuts[row] : [];
}

/** "match", "no-trick" or null. @param {Standing} standing @param {string} row @param {number} side */
export function sweepOf(standing, row, side) {
  return standing.sweeps.find((sweep) => sweep.row === row && sweep.side === side)?.kind ?? null;
}

/** The bonus for a match, or the penalty for no trick as a negative number. @param {Rules} rules @param {string | null} [sweep] */
export function bonusFor({ scoring, match_bonus = 0, no_trick_penalty = 0 }, sweep) {
  if (scoring !== "points" || !sweep) return 0;
  return sweep === "match" ? match_bonus : -no_trick_penalty;
}

/** Whether a match or no trick counts outside its cell, in the Match row. @param {Rules} rules */
export const hasMatchLine = (rules) => rules.scoring === "marks" || Boolean(rules.match_bonus || rules.no_trick_penalty);
