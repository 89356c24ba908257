// The players' totals across evenings.

import { replay } from "./evening.js";
import { playerKey } from "./players.js";

/**
 * @typedef {import("./evening.js").Evening} Evening
 * @typedef {{name: string, evenings: number, wins: number, total: number}} Line
 */

/**
 * Each player's totals over the finished evenings: a table for each game and unit, best first.
 * Partners each get their team's total. Of an evening's copies only one counts.
 * @param {Evening[]} evenings @returns {{game: string, unit: string, lines: Line[]}[]}
 */
export function totalsAcross(evenings) {
  /** @type {Map<string, {game: string, unit: string, lines: Map<string, Line>}>} */
  const tables = new Map();
  const counted = new Set();
  for (const evening of [...evenings].sort((one, other) => Number(one.aside) - Number(other.aside))) {
    const { unit, totals, winners, isOver } = replay(evening);
    if (!isOver || counted.has(evening.id)) continue;
    counted.add(evening.id);
    const table = tables.get(evening.game + unit) ?? { game: evening.game, unit, lines: new Map() };
    tables.set(evening.game + unit, table);
    const keys = evening.names.map(playerKey);
    for (const [seat, key] of keys.entries()) {
      if (keys.indexOf(key) < seat) continue; // a team with one name
      const line = table.lines.get(key) ?? { name: evening.names[seat], evenings: 0, wins: 0, total: 0 };
      line.evenings += 1;
      line.wins += Number(winners.includes(seat % totals.length));
      line.total += totals[seat % totals.length];
      table.lines.set(key, line);
    }
  }
  return [...tables.values()].map(({ lines, ...table }) => ({
    ...table,
    lines: [...lines.values()].sort((one, other) => other.total - one.total || other.wins - one.wins),
  }));
}
