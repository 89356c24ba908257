// Synchronises a shared evening with the server's copy. The writer never waits for the server:
// its entries are numbered by their place in the list, and are sent until they are confirmed.

import { ApiError, api } from "../../base/api.js";
import { randomId } from "../../base/device.js";
import { h } from "../../base/dom.js";
import { openSheet } from "../../base/ui/dialog.js";
import { toast } from "../../base/ui/notices.js";
import { messageText } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";
import { continues, describe, readEvening, readOnlyState } from "../model/evening.js";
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
const isBehind = (stored) =>
  Boolean(stored.live?.token) && (unsentCount(stored) > 0 || String(stored.live?.names) !== String(stored.evening.names));

/** @param {string} id @param {Partial<Live>} changes */
const updateLive = (id, changes) => updateEvening(id, ({ live }) => ({ live: live && { ...live, ...changes } }));

/** Unlinks the evening from the server's copy. @param {string} id */
export const detach = (id) => updateEvening(id, () => ({ live: null }));

/** @param {string} id @param {unknown} refusal */
export function detachAfterError(id, refusal) {
  detach(id);
  toast(t("{cause} This device keeps its own copy.", { cause: messageText(refusal) }));
}

/**
 * After a handover, lists the entries that never reached the server, and keeps them in a copy.
 * @param {Evening} own @param {Evening} shared What the new writer has.
 */
function keepLateEntries(own, shared) {
  addEvening(own);
  const state = readOnlyState(own);
  const first = own.entries.findIndex((entry, index) => !continues(shared.entries.slice(index), [entry]));
  const lines = own.entries.slice(first).map((entry) => h("li", null, describe(state, entry)));
  const text = t("Another device took over before these entries arrived. Tell them to the new writer. They are also in a copy among your evenings.");
  openSheet(t("Handed over"), [h("p", null, text), h("ul", null, lines)]);
}

/** Merges the server's copy into the stored evening. @param {string} id @param {Shared} shared */
export function receive(id, shared) {
  const stored = findEvening(id);
  if (!stored?.live || shared.turn < stored.live.turn) return;
  const evening = readEvening(shared.evening);
  const { id: slate, token, turn, claim, sent = 0 } = stored.live;
  if (token && shared.turn === turn) {
    // A server restored from its backup may have lost entries that it once confirmed.
    if (evening.entries.length < sent) updateLive(id, { sent: evening.entries.length });
    // So may this device, if its storage was full.
    if (evening.entries.length > stored.evening.entries.length && continues(evening.entries, stored.evening.entries)) {
      updateEvening(id, () => ({ evening: { ...stored.evening, entries: evening.entries } }));
    }
    return void send(id);
  }
  if (token && !continues(evening.entries, stored.evening.entries)) {
    keepLateEntries(stored.evening, evening);
  } else if (token) {
    toast(t("Another device writes this slate now."));
  }
  // A follower may have renamed or merged players for its own totals.
  const names = String(stored.live.names) === String(evening.names) ? stored.evening.names : evening.names;
  updateEvening(id, () => ({ evening: { ...evening, names }, live: { id: slate, turn: shared.turn, claim, names: evening.names } }));
}

/** @param {StoredEvening} stored */
async function sendOnce({ id, evening: { entries, names }, live }) {
  const { id: slate, token, sent = 0 } = /** @type {Live} */ (live);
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
export async function share({ id, evening }) {
  const token = randomId();
  const made = await api("POST", "/api/slates", evening, { token, retries: 1 });
  updateEvening(id, () => ({ live: { id: made.id, token, turn: 0, sent: evening.entries.length, names: evening.names } }));
  void send(id);
}

/** The local id of a shared slate. Fetches and stores the slate if it is new here. @param {string} slate */
export async function follow(slate) {
  const known = () => allEvenings().stored.find(({ live }) => live?.id === slate)?.id;
  const id = known();
  if (id) return id;
  const { evening, turn } = await api("GET", pathOf(slate), undefined, { retries: 2 });
  const shared = readEvening(evening);
  // A slate that is shared a second time must not count twice in the totals.
  const earlier = allEvenings().stored.find(
    (stored) => !stored.live?.token && stored.evening.started === shared.started && continues(shared.entries, stored.evening.entries),
  );
  const live = { id: slate, turn, names: shared.names };
  if (earlier) updateEvening(earlier.id, () => ({ evening: shared, live }));
  return known() ?? addEvening(shared, live);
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
}
