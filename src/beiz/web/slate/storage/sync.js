// Synchronises a shared evening with the server's copy. The writer never waits for the server:
// its entries are numbered by their place in the list, and are sent until they are confirmed.

import { ApiError, api } from "../../base/api.js";
import { randomId } from "../../base/device.js";
import { h } from "../../base/dom.js";
import { openSheet } from "../../base/ui/dialog.js";
import { toast } from "../../base/ui/notices.js";
import { messageText } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";
import { missingEntries } from "../model/copies.js";
import { continues, describe, nextGame, readEvening, readOnlyState, withNames } from "../model/evening.js";
import { absorbCopies } from "./merge.js";
import { addEvening, allEvenings, findEvening, updateEvening } from "./store.js";

/**
 * @typedef {import("./store.js").StoredEvening} StoredEvening
 * @typedef {import("./store.js").Live} Live
 * @typedef {import("../model/evening.js").Evening} Evening
 * @typedef {{turn: number, evening: unknown}} Shared
 */

export const RETRY_MS = 3000;

/** @param {string} slate */
export const pathOf = (slate) => `/api/slates/${encodeURIComponent(slate)}`;

/** How many entries the server has yet to confirm. @param {StoredEvening} stored */
export const unsentCount = ({ evening, live }) => (live?.token ? evening.entries.length - (live.sent ?? 0) : 0);

/** @param {StoredEvening} stored */
function isBehind(stored) {
  const { evening, live } = stored;
  return Boolean(live?.token && (unsentCount(stored) > 0 || String(live.names) !== String(evening.names) || live.successor));
}

/** @param {string} id @param {Partial<Live>} changes */
export const updateLive = (id, changes) => updateEvening(id, ({ live }) => ({ live: live && { ...live, ...changes } }));

/** Unlinks the evening from the server's copy. @param {string} id */
export function detach(id) {
  updateEvening(id, () => ({ live: null }));
  absorbCopies(id);
}

/** @param {string} id @param {unknown} refusal */
export function detachAfterError(id, refusal) {
  detach(id);
  toast(t("{cause} This device keeps its own copy.", { cause: messageText(refusal) }));
}

/**
 * After a handover, lists the entries that never reached the server, and keeps them in a copy
 * until the shared slate has them.
 * @param {Evening} own @param {Evening} shared What the new writer has.
 */
function keepLateEntries(own, shared) {
  addEvening({ ...own, aside: true });
  const state = readOnlyState(own);
  const first = own.entries.findIndex((entry, index) => !continues(shared.entries.slice(index), [entry]));
  const lines = own.entries.slice(first).filter(({ kind }) => kind !== "next").map((entry) => h("li", null, describe(state, entry)));
  const text = t("Another device took over before these entries arrived. Tell them to the new writer. They are also in a copy among your evenings.");
  openSheet(t("Handed over"), [h("p", null, text), h("ul", null, lines)]);
}

/** Merges the server's copy into the stored evening. @param {string} id @param {Shared} shared */
export function receive(id, shared) {
  const stored = findEvening(id);
  if (!stored?.live || shared.turn < stored.live.turn) return;
  const evening = readEvening(shared.evening);
  const { id: slate, token, turn, claim, followedTo, sent = 0 } = stored.live;
  if (token && shared.turn === turn) {
    // A server restored from its backup may have lost entries that it once confirmed.
    if (evening.entries.length < sent) updateLive(id, { sent: evening.entries.length });
    // So may this device, if its storage was full.
    if (evening.entries.length > stored.evening.entries.length && continues(evening.entries, stored.evening.entries)) {
      updateEvening(id, () => ({ evening: { ...stored.evening, entries: evening.entries } }));
    }
    return void send(id);
  }
  if (token && missingEntries(evening, stored.evening)?.length !== 0) {
    keepLateEntries(stored.evening, evening);
  } else if (token) {
    toast(t("Another device writes this slate now."));
  }
  // A follower may have renamed or merged players for its own totals.
  const own = String(stored.live.names) === String(evening.names) ? stored.evening : withNames(stored.evening, evening.names);
  const live = { id: slate, turn: shared.turn, claim, followedTo, names: evening.names };
  updateEvening(id, () => ({ evening: { ...own, entries: evening.entries }, live }));
  absorbCopies(id);
}

/** Shares the evening that "Play again" started, and names it in this one's entries. @param {string} id @param {NonNullable<Live["successor"]>} successor */
async function shareSuccessor(id, successor) {
  const unshared = findEvening(successor.id);
  try {
    if (unshared && !unshared.live) await share(unshared, successor.token);
  } catch (error) {
    if (!(error instanceof ApiError) || error.isTransient) throw error;
    toast(messageText(error));
  }
  const next = findEvening(successor.id);
  const named = next?.live ? [{ kind: "next", slate: next.live.id, evening: next.evening.id }] : [];
  updateEvening(id, ({ evening, live }) => ({
    evening: { ...evening, entries: [...evening.entries, ...(live?.successor ? named : [])] },
    live: live && { ...live, successor: null },
  }));
}

/** @param {StoredEvening} stored */
async function sendOnce({ id, evening: { entries, names }, live }) {
  const { id: slate, token, sent = 0, successor } = /** @type {Live} */ (live);
  if (successor) return shareSuccessor(id, successor);
  try {
    await api("POST", `${pathOf(slate)}/entries`, { after: sent, entries: entries.slice(sent), names }, { token });
    if (findEvening(id)?.live?.token === token) updateLive(id, { sent: entries.length, names });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === "gap") return updateLive(id, { sent: error.params.count });
    if (error.code === "not-the-writer") receive(id, await api("GET", pathOf(slate)));
    const isFinal = ["not-the-writer", "no-slate", "diverged", "slate-full"].includes(error.code);
    if (isFinal && findEvening(id)?.live?.token === token) detachAfterError(id, error);
    throw error;
  }
}

/** @type {Map<string, Promise<void>>} */
const sending = new Map();

/** Sends what the server lacks, and tries again later if it cannot. @param {string} id */
export function send(id) {
  async function catchUp() {
    for (let stored = findEvening(id); stored && isBehind(stored); stored = findEvening(id)) await sendOnce(stored);
  }
  if (!sending.has(id)) {
    const tried = catchUp().catch(() => retryLater(id));
    sending.set(id, tried.finally(() => sending.delete(id)));
  }
  return sending.get(id);
}

/** @type {Map<string, number>} */
const retries = new Map();

/** @param {string} id */
function retryLater(id) {
  clearTimeout(retries.get(id));
  retries.set(id, setTimeout(() => send(id), RETRY_MS));
}

export function sendAll() {
  for (const stored of allEvenings().stored.filter(isBehind)) void send(stored.id);
}

/** Puts an evening on the server, with this device as its writer. @param {StoredEvening} stored */
export async function share({ id, evening }, token = randomId()) {
  const made = await api("POST", "/api/slates", evening, { token, retries: 1 });
  updateEvening(id, ({ live }) => ({ live: live ?? { id: made.id, token, turn: 0, sent: evening.entries.length, names: evening.names } }));
  void send(id);
}

/** Takes an evening's followers along to the next one, as soon as the server can be reached. @param {string} id @param {string} nextId */
export function shareNext(id, nextId) {
  if (!findEvening(id)?.live?.token) return;
  updateLive(id, { successor: { id: nextId, token: randomId() } });
  void send(id);
}

/** Ends the sharing of an evening, and of the earlier games whose links lead to it. @param {string} id */
export async function stopSharing(id) {
  await send(id);
  const stored = findEvening(id);
  if (!stored?.live?.token) return;
  const { id: slate, token } = stored.live;
  // The followers must get the last entries, so a sending that has failed is tried again, aloud.
  if (isBehind(stored)) await sendOnce(stored);
  await api("POST", `${pathOf(slate)}/close`, { evening: stored.evening.id }, { token });
  detach(id);
  const earlier = allEvenings().stored.find(({ evening }) => nextGame(evening)?.slate === slate);
  if (earlier) await stopSharing(earlier.id);
}
