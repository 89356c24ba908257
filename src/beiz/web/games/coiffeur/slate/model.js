// Keeping a Coiffeur slate by hand: its entries, and the standing that they add up to.

import { oneOf, seats, whole } from "../../../slate/model/validation.js";
import { DEAL_POINTS, isFull, tied, totals, undecided } from "../scoring.js";

/**
 * @typedef {import("../scoring.js").Standing & {cuts: Record<string, number[]>}} Standing
 * @typedef {{players: number, rules: import("../scoring.js").Rules & {teams: boolean}}} Setup
 * @typedef {{kind: "cell", row: string, side: number, points: number | null, sweep: string | null}} Cell
 * @typedef {{kind: "cut", row: string, order: number[]}} Cut
 */

/** @param {Setup} setup */
export const sides = ({ players, rules }) => (rules.teams ? 2 : players);

/** @param {Setup} setup @param {Record<string, any>} entry @returns {Cell | Cut} */
export function readEntry(setup, entry) {
  const { rows, match_points } = setup.rules;
  const kind = oneOf("kind", entry.kind, /** @type {const} */ (["cell", "cut"]));
  const row = oneOf("row", entry.row, rows.map(({ id }) => id));
  if (kind === "cut") return { kind, row, order: seats("order", entry.order, sides(setup)) };
  const side = whole("side", entry.side, 0, sides(setup) - 1);
  const sweep = oneOf("sweep", entry.sweep, [null, "match", "no-trick"]);
  if (sweep) return { kind, row, side, points: oneOf("points", entry.points, [sweep === "match" ? match_points : 0]), sweep };
  return { kind, row, side, points: entry.points === null ? null : whole("points", entry.points, 0, DEAL_POINTS), sweep };
}

/** @param {Setup} setup @returns {Standing} */
export function blank(setup) {
  const lines = setup.rules.rows.map(({ id }) => [id, Array(sides(setup)).fill(null)]);
  return { cells: Object.fromEntries(lines), sweeps: [], cuts: {} };
}

/** @param {Setup} setup @param {Standing} standing Is changed. @param {Cell | Cut} entry */
export function enter({ rules }, standing, entry) {
  const { row } = entry;
  const before = String(tied(rules, standing, row).map((side) => [side, standing.cells[row][side]]));
  if (entry.kind === "cut") {
    const waiting = tied(rules, standing, row);
    if (waiting.length && waiting.every((side) => entry.order.includes(side))) standing.cuts[row] = entry.order;
    return;
  }
  const { side, points, sweep } = entry;
  standing.cells[row][side] = points;
  standing.sweeps = standing.sweeps.filter((other) => other.row !== row || other.side !== side);
  if (sweep) standing.sweeps.push({ row, side, kind: sweep });
  // A cut settles one tie, and outlives only a correction that leaves this tie as it was.
  const after = String(tied(rules, standing, row).map((each) => [each, standing.cells[row][each]]));
  if (after !== before) delete standing.cuts[row];
}

/** @param {Standing} standing */
export const dealsPlayed = ({ cells }) => Object.values(cells).flat().filter((cell) => cell !== null).length;

/** @param {Setup} setup @param {Standing} standing @returns {import("../../../slate/model/evening.js").Score} */
export function score({ rules }, standing) {
  const sums = totals(rules, standing);
  const isOver = isFull(rules, standing) && !undecided(rules, standing).length;
  return { unit: rules.scoring, totals: sums, merits: sums, isOver };
}

/** The standing as `games/` saves it. @param {Setup} _setup @param {Standing} standing */
export const saved = (_setup, standing) => standing;

/** The entries that lead to a standing from a sheet. @param {import("../scoring.js").Standing} standing */
export function entriesFor({ cells, sweeps, cuts = {} }) {
  const written = Object.entries(cells).flatMap(([row, line]) =>
    line.flatMap((points, side) => {
      const sweep = sweeps.find((each) => each.row === row && each.side === side)?.kind ?? null;
      return points === null ? [] : [{ kind: "cell", row, side, points, sweep }];
    }),
  );
  return [...written, ...Object.entries(cuts).map(([row, order]) => ({ kind: "cut", row, order }))];
}
