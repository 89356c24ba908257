// The shape of a Coiffeur view, as games/coiffeur/views.py makes it.

/**
 * @typedef {{leader: number, cards: string[], winner: number, points: number, why: string}} Trick
 *
 * @typedef {object} Deal
 * @property {number} number
 * @property {number} dealer
 * @property {number[]} passed
 * @property {number | null} declarer
 * @property {string | null} row
 * @property {string} [row_name] If the table has given the row a name.
 * @property {string | null} contract
 * @property {string[]} plan For each trick, its trump suit or its direction.
 * @property {Trick[]} tricks
 * @property {{leader: number, cards: string[]} | null} trick
 * @property {number[]} points
 * @property {string[][]} [hands]
 * @property {number} [written]
 * @property {string | null} [sweep]
 *
 * @typedef {object} View
 * @property {number} players
 * @property {number | null} seat
 * @property {import("../standing.js").Rules & {teams: boolean}} rules
 * @property {import("../standing.js").Scored & {figures: {goals: Record<string, (number | null)[]>}}} standing
 * @property {string[]} hand
 * @property {Deal | null} deal
 * @property {Deal | null} previous
 *
 * @typedef {import("../../../table/screen.js").Scene<View, import("./moments.js").Moment>} Scene
 */

export {};
