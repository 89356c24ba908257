// Keeping a shared evening and the server's copy in step. The writer never waits for the server:
// its entries are numbered by their place in the list, and are sent until they are confirmed.

import { Refusal, api } from "../../base/api.js";
import { randomId } from "../../base/device.js";
import { openSheet } from "../../base/ui/dialog.js";
import { h } from "../../base/dom.js";
import { toast } from "../../base/ui/notices.js";
import { say } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";
import { add, change, everything, find } from "./store.js";
import { continues, describe, readEvening, readingDesk } from "../model/evening.js";

/**
 * @typedef {import("./store.js").Kept} Kept
 * @typedef {import("./store.js").Live} Live
 * @typedef {import("../model/evening.js").Evening} Evening
 * @typedef {{turn: number, evening: unknown}} Shared
 */

const RETRY_MS = 3000;
/** The server speaks at least every 15 seconds. */
const SILENCE_MS = 40_000;

/** @param {string} slate */
export const pathOf = (slate) => `/api/slates/${encodeURIComponent(slate)}`;

/** How many entries the server has yet to confirm. @param {Kept} kept */
export const waiting = ({ evening, live }) => (live?.token ? evening.entries.length - (live.sent ?? 0) : 0);

/** @param {Kept} kept */
const isBehind = (kept) =>
  Boolean(kept.live?.token) && (waiting(kept) > 0 || String(kept.live?.names) !== String(kept.evening.names));

/** @param {string} id @param {Partial<Live>} changes */
const note = (id, changes) => change(id, ({ live }) => ({ live: live && { ...live, ...changes } }));

/** Makes the evening this device's own again. @param {string} id */
export const detach = (id) => change(id, () => ({ live: null }));

/** @param {string} id @param {unknown} refusal */
function giveUp(id, refusal) {
  detach(id);
  toast(t("{cause} This device keeps its own copy.", { cause: say(refusal) }));
}

/** @param {Evening} own @param {Evening} shared What the new writer has. */
function keepLateEntries(own, shared) {
  add(own);
  const desk = readingDesk(own);
  const first = own.entries.findIndex((entry, index) => !continues(shared.entries.slice(index), [entry]));
  const lines = own.entries.slice(first).map((entry) => h("li", null, describe(desk, entry)));
  const text = t("Another device took over before these entries arrived. Tell them to the new writer. They are also in a copy among your evenings.");
  openSheet(t("Handed over"), [h("p", null, text), h("ul", null, lines)]);
}

/** Takes in the server's copy. @param {string} id @param {Shared} shared */
function receive(id, shared) {
  const kept = find(id);
  if (!kept?.live || shared.turn < kept.live.turn) return;
  const evening = readEvening(shared.evening);
  const { id: slate, token, turn, claim, sent = 0 } = kept.live;
  if (token && shared.turn === turn) {
    // A server restored from its backup may have lost entries that it once confirmed.
    if (evening.entries.length < sent) note(id, { sent: evening.entries.length });
    // So may this device, if its storage was full.
    if (evening.entries.length > kept.evening.entries.length && continues(evening.entries, kept.evening.entries)) {
      change(id, () => ({ evening: { ...kept.evening, entries: evening.entries } }));
    }
    return void send(id);
  }
  if (token && !continues(evening.entries, kept.evening.entries)) {
    keepLateEntries(kept.evening, evening);
  } else if (token) {
    toast(t("Another device writes this slate now."));
  }
  // A follower may have renamed or merged players for its own totals.
  const names = String(kept.live.names) === String(evening.names) ? kept.evening.names : evening.names;
  change(id, () => ({ evening: { ...evening, names }, live: { id: slate, turn: shared.turn, claim, names: evening.names } }));
}

/** @param {Kept} kept */
async function sendOnce({ id, evening: { entries, names }, live }) {
  const { id: slate, token, sent = 0 } = /** @type {Live} */ (live);
  try {
    await api("POST", `${pathOf(slate)}/entries`, { after: sent, entries: entries.slice(sent), names }, { token });
    if (find(id)?.live?.token === token) note(id, { sent: entries.length, names });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === "gap") return note(id, { sent: error.params.count });
    if (error.code === "not-the-writer") receive(id, await api("GET", pathOf(slate)));
    const isFinal = ["not-the-writer", "no-slate", "diverged", "slate-full"].includes(error.code);
    if (isFinal && find(id)?.live?.token === token) giveUp(id, error);
    throw error;
  }
}

/** @type {Map<string, Promise<void>>} */
const sending = new Map();

/** Sends what the server lacks, and tries again later if it cannot. @param {string} id */
export function send(id) {
  async function catchUp() {
    for (let kept = find(id); kept && isBehind(kept); kept = find(id)) await sendOnce(kept);
  }
  if (!sending.has(id)) {
    const tried = catchUp().catch(() => later(id));
    sending.set(id, tried.finally(() => sending.delete(id)));
  }
  return sending.get(id);
}

/** @type {Map<string, number>} */
const retries = new Map();

/** @param {string} id */
function later(id) {
  clearTimeout(retries.get(id));
  retries.set(id, setTimeout(() => send(id), RETRY_MS));
}

export function sendAll() {
  for (const kept of everything().kept.filter(isBehind)) void send(kept.id);
}

/** Puts an evening on the server, with this device as its writer. @param {Kept} kept */
export async function share({ id, evening }) {
  const token = randomId();
  const made = await api("POST", "/api/slates", evening, { token, retries: 1 });
  change(id, () => ({ live: { id: made.id, token, turn: 0, sent: evening.entries.length, names: evening.names } }));
  void send(id);
}

/** The id under which this device keeps a shared slate, which is fetched if it is new. @param {string} slate */
export async function follow(slate) {
  const known = () => everything().kept.find(({ live }) => live?.id === slate)?.id;
  const id = known();
  if (id) return id;
  const { evening, turn } = await api("GET", pathOf(slate), undefined, { retries: 2 });
  const shared = readEvening(evening);
  // A slate that is shared a second time must not count twice in the totals.
  const earlier = everything().kept.find(
    (kept) => !kept.live?.token && kept.evening.started === shared.started && continues(shared.entries, kept.evening.entries),
  );
  const live = { id: slate, turn, names: shared.names };
  if (earlier) change(earlier.id, () => ({ evening: shared, live }));
  return known() ?? add(shared, live);
}

/** @param {string} id @param {string} code From the writer's link. */
export async function takeOver(id, code) {
  const live = /** @type {Live} */ (find(id)?.live);
  // Stored first: should the answer be lost, a second try must bring the same token.
  const token = live.claim ?? randomId();
  note(id, { claim: token });
  const shared = await api("POST", `${pathOf(live.id)}/writer`, { code }, { token, retries: 2 });
  const evening = readEvening(shared.evening);
  change(id, () => ({
    evening,
    live: { id: live.id, token, turn: shared.turn, sent: evening.entries.length, names: evening.names },
  }));
}

/**
 * Listens to a shared evening for as long as it is on the screen, and returns how to stop.
 * @param {string} id @param {string} slate @param {(connected: boolean) => void} report
 */
export function watch(id, slate, report) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;

  function stop() {
    clearTimeout(timer);
    if (socket) socket.onmessage = socket.onclose = null;
    socket?.close();
  }

  /** @param {number} pause */
  function reconnectAfter(pause) {
    clearTimeout(timer);
    timer = setTimeout(connect, pause);
  }

  /** @param {MessageEvent} event */
  function hear({ data }) {
    const message = JSON.parse(data);
    if (message.error) return message.error.code === "no-slate" && giveUp(id, message.error);
    reconnectAfter(SILENCE_MS);
    report(true);
    try {
      if (message.evening) receive(id, message);
    } catch (error) {
      report(false);
      toast(say(error));
    }
  }

  function connect() {
    stop();
    report(false);
    reconnectAfter(SILENCE_MS);
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${pathOf(slate)}/events`);
    socket.onmessage = hear;
    socket.onclose = () => {
      report(false);
      reconnectAfter(RETRY_MS);
    };
  }

  // A locked phone drops its sockets without a word.
  const wake = () => document.hidden || connect();
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  reconnectAfter(0);
  return () => {
    removeEventListener("online", wake);
    document.removeEventListener("visibilitychange", wake);
    stop();
  };
}
