// What the parts of a tournament's screen need to know about a round's table.

import { t } from "../../i18n/translate.js";
import { tournamentPath } from "../requests.js";
import { nameText } from "../texts.js";

/**
 * @typedef {import("../requests.js").Tournament} Tournament
 * @typedef {import("../requests.js").Round} Round
 * @typedef {import("../requests.js").RoundTable} RoundTable
 * @typedef {object} Data
 * @property {Tournament} tournament
 * @property {import("../requests.js").Ranking} ranking
 * @property {Record<string, import("../games.js").Game>} games
 * @property {import("../requests.js").Club | null} club Only an organiser's page reads it.
 * @typedef {import("../live-page.js").LivePage<Data>} Page
 */

/** @param {Tournament} tournament @param {RoundTable} table */
export const tablePath = (tournament, { id }) => `${tournamentPath(tournament.id)}/tables/${id}`;

/** @param {Tournament} tournament @param {{seats: (string | null)[]}} table */
export const namesAt = ({ names }, { seats }) => seats.map((member, seat) => (member ? nameText(names[member]) : t("Bot {number}", { number: seat + 1 })));

/** @param {Data} data @param {RoundTable} table */
export function setupAt({ tournament, games }, { seats, rules }) {
  const game = games[tournament.game];
  const players = seats.length;
  return game.rules.complete(game.catalogue, { players, rules: rules ?? tournament.seatings.find((each) => each.players === players)?.rules });
}

/** @param {RoundTable} table */
export const hasBots = ({ seats }) => seats.includes(null);

/** @param {RoundTable} table */
export const isPlayingOnline = ({ playing }) => playing;

/** Those who have come since this round was drawn. @param {Tournament} tournament @param {Round} round */
export function lateArrivals({ members, rounds }, round) {
  const placed = new Set([...round.byes, ...round.tables.flatMap(({ seats }) => seats)]);
  return round.number === rounds.length ? members.filter((member) => !placed.has(member)) : [];
}
