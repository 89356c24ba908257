// Follows a shared slate: from its link, on to the next game, and to the end of its sharing.

import { ApiError, api } from "../../base/api.js";
import { randomId } from "../../base/device.js";
import { toast } from "../../base/ui/notices.js";
import { t } from "../../i18n/translate.js";
import { missingEntries } from "../model/copies.js";
import { nextGame, readEvening } from "../model/evening.js";
import { absorbCopies } from "./merge.js";
import { addEvening, allEvenings, findEvening, isFollowed, updateEvening } from "./store.js";
import { detachAfterError, pathOf, receive, send, updateLive } from "./sync.js";

/** @typedef {import("./store.js").Live} Live */

/** Turns the refusal for a slate that is not shared into null. @param {unknown} error */
function nullIfGone(error) {
  if (error instanceof ApiError && error.code === "no-slate") return null;
  throw error;
}

/** A slate as it stood when its sharing stopped, or null. @param {string} slate @param {string} evening Its identity. */
const fetchFinal = (slate, evening) => api("POST", `${pathOf(slate)}/final`, { evening }).catch(nullIfGone);

/** @param {string} slate */
const localId = (slate) => allEvenings().stored.find(({ live }) => live?.id === slate)?.id;

/** Stores a shared slate, in the place of an earlier copy if there is one. @param {string} slate @param {import("./sync.js").Shared} shared */
function adopt(slate, shared) {
  const evening = readEvening(shared.evening);
  const live = { id: slate, turn: shared.turn, names: evening.names };
  const earlier = allEvenings().stored.find(
    (stored) => stored.evening.id === evening.id && !stored.live?.token && missingEntries(evening, stored.evening)?.length === 0,
  );
  if (earlier) updateEvening(earlier.id, () => ({ evening, live }));
  const id = localId(slate) ?? addEvening(evening, live);
  absorbCopies(id);
  return id;
}

/** The local id of a shared slate. Fetches and stores the slate if it is new here. @param {string} slate */
export const follow = async (slate) => localId(slate) ?? adopt(slate, await api("GET", pathOf(slate), undefined, { retries: 2 }));

/** Follows the game that the writer started with "Play again", once. @param {string} id */
export async function followNextGame(id) {
  const stored = findEvening(id);
  const next = stored && isFollowed(stored) && nextGame(stored.evening);
  if (!next || stored.live?.followedTo === next.slate) return;
  const shared = (await api("GET", pathOf(next.slate)).catch(nullIfGone)) ?? (await fetchFinal(next.slate, next.evening));
  updateLive(id, { followedTo: next.slate });
  if (!shared) return;
  const nextId = localId(next.slate) ?? adopt(next.slate, shared);
  if (location.hash !== `#evening=${id}`) return;
  location.hash = `evening=${nextId}`;
  toast(t("The next game has begun."));
}

/** Fetches what was written while this device was away, and unlinks the evening. @param {string} id @param {unknown} refusal */
export async function finishFollowing(id, refusal) {
  const stored = findEvening(id);
  if (!stored?.live) return;
  const final = isFollowed(stored) && (await fetchFinal(stored.live.id, stored.evening.id));
  if (final) receive(id, final);
  await followNextGame(id);
  detachAfterError(id, refusal);
}

/** @param {string} id @param {string} code From the writer's link. */
export async function takeOver(id, code) {
  const live = /** @type {Live} */ (findEvening(id)?.live);
  // Stored first: should the answer be lost, a second try must bring the same token.
  const token = live.claim ?? randomId();
  updateLive(id, { claim: token });
  const shared = await api("POST", `${pathOf(live.id)}/writer`, { code }, { token, retries: 2 });
  const evening = readEvening(shared.evening);
  updateEvening(id, () => ({
    evening,
    live: { id: live.id, token, turn: shared.turn, sent: evening.entries.length, names: evening.names },
  }));
  absorbCopies(id);
  void send(id);
}
