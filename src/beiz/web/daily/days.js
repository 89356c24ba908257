// What the parts of the daily page share: its addresses, and going to a day's table.

import { preferences } from "../base/preferences.js";
import { locale, t } from "../i18n/translate.js";
import { asPlayer, currentPlayer, ensurePlayer, isRevoked } from "../players/identity.js";
import { findSeat } from "../players/seats.js";
import { credentialsFor, goToTable } from "../room/client/credentials.js";

/**
 * As in docs/daily.md.
 * @typedef {object} Attempt
 * @property {string} game
 * @property {string} day
 * @property {boolean} practice
 * @property {string} table
 * @property {number} seat
 * @property {"playing" | "finished" | "stopped"} status
 * @property {number[]} scores
 * @property {number} total
 */

/** The day is the host's, so it is shown as it is, wherever the reader is. @param {string} day */
export const dayName = (day) =>
  new Date(day).toLocaleDateString(locale(), { weekday: "short", day: "numeric", month: "long", timeZone: "UTC", numberingSystem: "latn" });

/** @param {Attempt} attempt */
export const resultAddress = ({ game, day, practice }) => `#${new URLSearchParams({ game, day, ...(practice && { practice: "1" }) })}`;

/** Goes to the player's table for today, or to one for practising `day`. @param {string} game @param {string} [day] */
export async function play(game, day) {
  async function open() {
    if (!(await currentPlayer())) await ensurePlayer(preferences().name || t("Guest"));
    return asPlayer("POST", `/api/daily/${game}${day ? `/${day}/practice` : ""}`, {}, { retries: 2 });
  }
  const { table } = await open().catch((error) => (isRevoked(error) ? open() : Promise.reject(error)));
  await findSeat(table);
  goToTable(credentialsFor(table));
}
