// The player's seats: taking one, finding one that another device took, and adopting older ones.

import { preferences } from "../base/preferences.js";
import { t } from "../i18n/translate.js";
import { credentialsFor, saveCredentials, storedCredentials } from "../room/client/credentials.js";
import { asPlayer, currentPlayer, ensurePlayer, isRevoked, offerOf, store, stored } from "./identity.js";

const OFFERED_AT_ONCE = 20;

/** @param {string | undefined} token */
const isPlayersSeat = (token) => Boolean(token?.startsWith("s-"));

/**
 * Sits down as this browser's player. A device that has been revoked becomes a new one.
 * @param {string} id the table's @param {string} name @param {number} [seat]
 * @returns {Promise<{seat: number, token: string}>}
 */
export function takeSeat(id, name, seat) {
  async function ask() {
    await ensurePlayer(name);
    return asPlayer("POST", `/api/tables/${id}/seats`, { name, seat }, { retries: 3 });
  }
  return ask().catch((error) => (isRevoked(error) ? ask() : Promise.reject(error)));
}

/** Fetches the token of the player's seat, if this browser has none. Failing that, it watches. @param {string} id */
export async function findSeat(id) {
  if (credentialsFor(id).token || !(await currentPlayer().catch(() => null))) return;
  const found = await asPlayer("GET", `/api/tables/${id}/seats/me`, undefined, { retries: 1 }).catch(() => null);
  if (found?.token) saveCredentials({ id, token: found.token });
}

/**
 * Gives the player the seats that this browser took without one, and this browser the player's running games.
 * @returns {Promise<string[]>} the ids of those games
 */
export async function syncSeats() {
  const offered = new Set(stored().offered);
  const held = storedCredentials().filter((seat) => seat.token && !isPlayersSeat(seat.token) && !offered.has(offerOf(seat)));
  if (!(await currentPlayer())) {
    if (!held.length) return [];
    await ensurePlayer(preferences().name || t("Guest"));
  }
  let running;
  do {
    const tables = held.splice(0, OFFERED_AT_ONCE).map(({ id, token }) => ({ id, token }));
    running = (await asPlayer("POST", "/api/me/seats", { tables }, { retries: 1 })).tables;
    if (tables.length) store({ offered: [...(stored().offered ?? []), ...tables.map(offerOf)] });
  } while (held.length);
  const known = new Set(storedCredentials().map(({ id }) => id));
  for (const seat of running) if (!known.has(seat.id)) saveCredentials(seat);
  return running.map((/** @type {{id: string}} */ { id }) => id);
}
