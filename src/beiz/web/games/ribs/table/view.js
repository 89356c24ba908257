// The shape of a Ribs view, as games/ribs/views.py makes it.

/**
 * @typedef {object} Trick
 * @property {number} opener
 * @property {[seat: number, bid: number | null][]} calls
 * @property {number | null} bidder
 * @property {number} bid
 * @property {(string | null)[]} pairs
 * @property {number[]} folded
 * @property {string} [outcome]
 * @property {string[]} [fates]
 * @property {number} [beaten]
 *
 * @typedef {object} Figures
 * @property {number} most
 * @property {number[][]} worths
 * @property {number[][]} scores
 * @property {number[][]} [lemons]
 * @property {number[][]} [chips]
 * @property {number[]} [big_pots]
 * @property {number[][]} [payments]
 *
 * @typedef {object} Deal
 * @property {number} number
 * @property {number} dealer
 * @property {Trick[]} tricks
 * @property {Trick | null} trick
 * @property {number[]} scores
 * @property {number[]} lemons
 * @property {number[]} folded
 * @property {Figures} figures
 * @property {string[][]} [hands]
 * @property {string[]} [chips]
 *
 * @typedef {object} View
 * @property {number} players
 * @property {number | null} seat
 * @property {{target: number, chips: boolean, chip_deals: number, folding: boolean, open_last_trick: boolean, lemons: string}} rules
 * @property {{deals: number[][], totals: number[], balances?: string[]}} standing
 * @property {string[]} hand
 * @property {Deal | null} deal
 * @property {Deal | null} previous
 *
 * @typedef {import("../../../table/screen.js").Scene<View, import("./moments.js").Moment>} Scene
 */

export {};
