// Requests about clubs, and the shapes of their answers. docs/http-clubs.md describes them.

import { ApiError, api } from "../base/api.js";
import { randomId } from "../base/device.js";
import { asPlayer, currentPlayer, ensurePlayer, isRevoked, stored } from "../players/identity.js";
import { fetchServerInfo } from "../room/client/server-info.js";

/**
 * @typedef {{id: string, name: string}} Named
 * @typedef {{organiser: boolean, member: string | null}} Role
 * @typedef {{players: number, rules: Record<string, any>}} Seating
 * @typedef {{id: string, name: string | null, guest: boolean, active: boolean, claimed: boolean, organiser: boolean}} Member
 * @typedef {Named & {date: string, game: string, finished: boolean, final: boolean, weight: number}} Held
 * @typedef {Named & {revision: number, house_rules: Record<string, Seating[]>, me: Role, members: Member[],
 *   organisers: (Named & {me: boolean})[], tournaments: (Held & {rounds: number})[], seasons: (Named & {from: string, to: string})[]}} Club
 * @typedef {{number: number, source: string, totals: number[] | null, by: string | null, at: number, note: string | null, counts: boolean}} Report
 * @typedef {{number: number, sides: number, corrected: boolean, disputed: boolean, reports: Report[]}} Reported
 * @typedef {Reported & {id: string, seats: (string | null)[], rules: Record<string, any> | null, online: string | null, totals: number[] | null,
 *   playing: boolean, has_result: boolean, sealed: boolean}} RoundTable
 * @typedef {{number: number, revision: number, by: string | null, byes: string[], duplicate: boolean, tables: RoundTable[]}} Round
 * @typedef {Held & {club: Named, revision: number, seatings: (Seating & {sides: number})[], rank_by: string, drop: number, members: string[],
 *   pairs: string[][], names: Record<string, string | null>, fit: {tables: number[] | null, byes: number | null, bots: number},
 *   rounds: Round[], me: Role & {codes: Record<string, string>}}} Tournament
 * @typedef {{member: string, name: string | null, rank: number, total: number}} Row
 * @typedef {Named & {club: Named, revision: number, shared: boolean, url: string}} Heading
 * @typedef {Heading & {date: string, rank_by: string, drop: number, finished: boolean, waiting: number, duplicate_rounds: number[],
 *   corrections: (Reported & {round: number, names: (string | null)[]})[],
 *   rows: (Row & {guest: boolean, rounds: (number | null)[], dropped: number[], corrected: number[]})[]}} Ranking
 * @typedef {Row & {results: ({rank: number, points: number, counts: boolean} | null)[], course: number[], ranks: number[]}} SeasonRow
 * @typedef {Heading & {from: string, to: string, points: number[], best: number | null, guests: boolean, tournaments: Held[], rows: SeasonRow[]}} Season
 */

export const LONGEST_NAME = 60;
const TIMEOUT_MS = 30_000;
const RATE_LIMIT_PAUSE_MS = 1000;

/** @param {string} id */
export const clubPath = (id) => `/api/clubs/${encodeURIComponent(id)}`;
/** @param {string} id */
export const tournamentPath = (id) => `/api/tournaments/${encodeURIComponent(id)}`;
/** @param {string} id */
export const seasonPath = (id) => `/api/seasons/${encodeURIComponent(id)}`;

/** A request as this browser's player. All but a deletion can safely be repeated. @type {typeof api} */
export const ask = (method, path, body, options) =>
  asPlayer(method, path, body, { retries: method === "DELETE" ? 0 : 2, timeout: TIMEOUT_MS, ...options });

/** Creates something once, however often the request is repeated. @param {string} path @param {object} [body] */
export const create = (path, body) => ask("POST", path, { key: randomId(), ...body });

/** @returns {Promise<(Named & Role)[]>} */
export async function myClubs() {
  if (!stored().player) return [];
  return (await ask("GET", "/api/me/clubs").catch((error) => (isRevoked(error) ? { clubs: [] } : Promise.reject(error)))).clubs;
}

/** Null for somebody who only has the link to a shared ranking. @param {{id: string}} club @returns {Promise<Role | null>} */
export const roleIn = async ({ id }) => (await myClubs()).find((club) => club.id === id) ?? null;

/** Makes a player of this name, unless the browser has one. @param {string} name */
export async function needPlayer(name) {
  if (await currentPlayer()) return;
  const { limits } = await fetchServerInfo();
  await ensurePlayer([...name].slice(0, limits.name_length).join("").trim());
}

/** A QR code as an image's address. A large club's codes outrun the rate limit, so this waits. @param {string} text @returns {Promise<string>} */
export async function qrCode(text) {
  for (;;) {
    try {
      return (await api("POST", "/api/qr", { text }, { retries: 2 })).qr;
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 429)) throw error;
      await new Promise((wake) => setTimeout(wake, RATE_LIMIT_PAUSE_MS));
    }
  }
}
