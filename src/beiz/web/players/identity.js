// This browser's player: made on first sitting down, and kept in localStorage and in a cookie.

import { ApiError, api } from "../base/api.js";
import { randomId } from "../base/device.js";
import { prefer } from "../base/preferences.js";
import { load, save } from "../base/storage.js";
import { removeCredentials } from "../room/client/credentials.js";

/** @typedef {{id: string, name: string, token: string}} Player */
/**
 * @typedef {object} Stored
 * @property {Player} [player]
 * @property {number} [renewed] when the cookie was last set
 * @property {string} [key] makes two tabs, or a repeated request, get the same player
 * @property {string[]} [offered] the seats that have been offered for adoption, each as `offerOf` gives it
 */

const KEY = "player.1";
const RENEW_MS = 3_600_000;

export const stored = () => load(KEY, /** @type {Stored} */ ({}));

/** @param {Stored} changes */
export const store = (changes) => save(KEY, { ...stored(), ...changes });

/** @param {{id: string, token?: string}} seat */
export const offerOf = ({ id, token }) => `${id} ${token?.slice(0, 8)}`;

/** @param {Player} player */
export function becomePlayer({ id, name, token }) {
  store({ player: { id, name, token }, renewed: Date.now(), key: undefined });
  prefer({ name });
}

/** After the device was revoked or the player deleted, when its seats' tokens are dead too. */
export function forgetPlayer() {
  const { player, offered = [] } = stored();
  const prefix = `s-${player?.token.split("-")[1]}-`;
  removeCredentials((seat) => Boolean(seat.token?.startsWith(prefix)) || offered.includes(offerOf(seat)));
  save(KEY, {});
}

/** @param {unknown} error */
export const isRevoked = (error) => error instanceof ApiError && error.code === "no-player";

/** A request with the player's token. @type {typeof api} */
export async function asPlayer(method, path, body, options) {
  try {
    return await api(method, path, body, { token: stored().player?.token, ...options });
  } catch (error) {
    if (isRevoked(error)) forgetPlayer();
    throw error;
  }
}

/** Keeps the cookie from running out, and learns of a new name or a merge from another device. @param {Player} player */
async function renew(player) {
  store({ renewed: Date.now() });
  const known = await asPlayer("PUT", "/api/me/cookie").catch(() => null);
  const isSame = stored().player?.token === player.token && stored().player?.name === player.name;
  if (known && isSame && (known.name !== player.name || known.id !== player.id)) becomePlayer({ ...player, ...known });
}

/** Throws if the server cannot say, so that no new player replaces a lost one. @returns {Promise<Player | null>} */
export async function currentPlayer() {
  const { player, renewed = 0 } = stored();
  if (typeof player?.token === "string") {
    if (Math.abs(Date.now() - renewed) > RENEW_MS) void renew(player);
    return player;
  }
  const remembered = await api("GET", "/api/me/cookie", undefined, { retries: 1 });
  if (remembered) becomePlayer(remembered);
  return remembered;
}

/** Such as "Safari · iPhone", for the list of devices. */
export function deviceLabel() {
  const agent = navigator.userAgent;
  const browsers = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
  const systems = { iPhone: /iPhone/, iPad: /iPad/, Android: /Android/, Windows: /Windows/, Mac: /Macintosh/, Linux: /Linux|CrOS/ };
  const found = [browsers, systems].map((known) => Object.entries(known).find(([, sign]) => sign.test(agent))?.[0]);
  return found.filter(Boolean).join(" · ");
}

/** The player, who is made or renamed if need be. @param {string} name @returns {Promise<Player>} */
export async function ensurePlayer(name) {
  const player = await currentPlayer();
  if (player?.name === name) return player;
  if (player) {
    const renamed = await asPlayer("PATCH", "/api/me", { name }, { retries: 2 }).catch((error) => {
      if (!isRevoked(error)) throw error;
    });
    if (renamed) {
      store({ player: { ...player, ...renamed } });
      return { ...player, ...renamed };
    }
  }
  const key = stored().key ?? randomId();
  store({ key });
  const made = { name, ...(await api("POST", "/api/players", { name, key, device: deviceLabel() }, { retries: 3 })) };
  store({ player: made, renewed: Date.now(), key: undefined });
  return made;
}
