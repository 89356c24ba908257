// Coiffeur's slate model: its entries, and the standing that they add up to. See slate/plugins.js.

import { readChoice, readInteger, readSeats } from "../../../slate/model/validation.js";
import { DEAL_POINTS, isFull, tied, totals, undecided } from "../scoring.js";

/**
 * @typedef {import("../scoring.js").Standing & {cuts: Record<string, number[]>}} Standing
 * @typedef {{players: number, rules: import("../scoring.js").Rules & {teams: boolean}}} Setup
 * @typedef {{kind: "cell", row: string, side: number, points: number | null, sweep: string | null}} Cell
 * @typedef {{kind: "cut", row: string, order: number[]}} Cut
 */

export const SEATING_OPTIONS = ["preset", "teams", "rows", "scoring", "rounding", "gustav_switch"];

/** @param {Setup} setup */
export const sides = ({ players, rules }) => (rules.teams ? 2 : players);

/** @param {Setup} setup @param {Record<string, any>} entry @returns {Cell | Cut} */
export function readEntry(setup, entry) {
  const { rows, match_points } = setup.rules;
  const kind = readChoice("kind", entry.kind, /** @type {const} */ (["cell", "cut"]));
  const row = readChoice("row", entry.row, rows.map(({ id }) => id));
  if (kind === "cut") return { kind, row, order: readSeats("order", entry.order, sides(setup)) };
  const side = readInteger("side", entry.side, 0, sides(setup) - 1);
  const sweep = readChoice("sweep", entry.sweep, [null, "match", "no-trick"]);
  if (sweep) return { kind, row, side, points: readChoice("points", entry.points, [sweep === "match" ? match_points : 0]), sweep };
  return { kind, row, side, points: entry.points === null ? null : readInteger("points", entry.points, 0, DEAL_POINTS), sweep };
}

/** @param {Cell | Cut} entry */
export const placeOf = (entry) => `${entry.kind === "cut" ? "cut" : entry.side} ${entry.row}`;

/** @param {Setup} setup @returns {Standing} */
export function emptyStanding(setup) {
  const lines = setup.rules.rows.map(({ id }) => [id, Array(sides(setup)).fill(null)]);
  return { cells: Object.fromEntries(lines), sweeps: [], cuts: {} };
}

/** @param {Setup} setup @param {Standing} standing Is changed. @param {Cell | Cut} entry */
export function applyEntry({ rules }, standing, entry) {
  const { row } = entry;
  const before = String(tied(rules, standing, row).map((side) => [side, standing.cells[row][side]]));
  if (entry.kind === "cut") {
    const tiedSides = tied(rules, standing, row);
    if (tiedSides.length && tiedSides.every((side) => entry.order.includes(side))) standing.cuts[row] = entry.order;
    return;
  }
  const { side, points, sweep } = entry;
  standing.cells[row][side] = points;
  standing.sweeps = standing.sweeps.filter((other) => other.row !== row || other.side !== side);
  if (sweep) standing.sweeps.push({ row, side, kind: sweep });
  // A cut belongs to one tie, so a correction that changes the tie removes the cut.
  const after = String(tied(rules, standing, row).map((each) => [each, standing.cells[row][each]]));
  if (after !== before) delete standing.cuts[row];
}

/** @param {Standing} standing */
export const dealsPlayed = ({ cells }) => Object.values(cells).flat().filter((cell) => cell !== null).length;

/** @param {Setup} setup @param {Standing} standing @returns {import("../../../slate/model/evening.js").Score} */
export function score({ rules }, standing) {
  const sums = totals(rules, standing);
  const isSettled = !undecided(rules, standing).length;
  return { unit: rules.scoring, totals: sums, exactTotals: sums, isComplete: isFull(rules, standing), isSettled };
}

/** The standing as the Python rules save it. @param {Setup} _setup @param {Standing} standing */
export const savedStanding = (_setup, standing) => standing;

/** The entries that lead to a standing from a spreadsheet. @param {import("../scoring.js").Standing} standing */
export function entriesFor({ cells, sweeps, cuts = {} }) {
  const written = Object.entries(cells).flatMap(([row, line]) =>
    line.flatMap((points, side) => {
      const sweep = sweeps.find((each) => each.row === row && each.side === side)?.kind ?? null;
      return points === null ? [] : [{ kind: "cell", row, side, points, sweep }];
    }),
  );
  return [...written, ...Object.entries(cuts).map(([row, order]) => ({ kind: "cut", row, order }))];
}
