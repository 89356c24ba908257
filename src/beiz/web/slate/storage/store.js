// The evenings that this browser keeps, each under a key of its own, so that damage stays small.

import { randomId } from "../../base/device.js";
import { load, save } from "../../base/storage.js";
import { readEvening } from "../model/evening.js";

/**
 * @typedef {import("../model/evening.js").Evening} Evening
 * @typedef {object} Live How an evening is tied to its shared copy on the server.
 * @property {string} id
 * @property {number} turn How often it had been handed over when this device last looked.
 * @property {string} [token] Only the writer has one.
 * @property {string} [claim] The token with which this device is taking over.
 * @property {number} [sent] How many entries the server has confirmed.
 * @property {string[]} [names] The names that it has confirmed.
 * @typedef {{id: string, evening: Evening, live: Live | null}} Kept
 */

const KEY = "evening.";
// Kept apart, so that a tab which notes the server's answer never writes over another tab's entries.
const LIVE_KEY = "evening-live.";
const STORED = `beiz.${KEY}`;

/** Evenings that storage refused, and that last only as long as the page. @type {Set<string>} */
export const unsaved = new Set();
/** @type {Set<() => void>} */
const listeners = new Set();

function changed() {
  for (const listener of listeners) listener();
}

/** Calls back after every change, in this tab or another. @param {() => void} listener */
export const onChange = (listener) => void listeners.add(listener);

function ids() {
  let keys = /** @type {string[]} */ ([]);
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(STORED));
  } catch {
    // Storage is blocked; the page says so once there is something to lose.
  }
  return [...new Set([...keys.map((key) => key.slice(STORED.length)), ...unsaved])];
}

/** Read afresh each time, since another tab may have written. @param {string} id @returns {Kept | null} */
export function find(id) {
  try {
    return { id, evening: readEvening(load(KEY + id, {})), live: load(LIVE_KEY + id, /** @type {Live | null} */ (null)) };
  } catch {
    return null;
  }
}

/** Every evening that can be read, the latest first. Others are counted, and left as they are. */
export function everything() {
  const found = ids().map(find);
  const kept = found.filter((each) => each !== null);
  kept.sort((one, other) => other.evening.started - one.evening.started);
  return { kept, unreadable: found.length - kept.length };
}

/** Stores those parts that are given. @param {{id: string} & Partial<Kept>} parts */
function store({ id, evening, live }) {
  const isSaved = [evening === undefined || save(KEY + id, evening), live === undefined || save(LIVE_KEY + id, live)];
  if (isSaved.includes(false)) unsaved.add(id);
  else if (evening !== undefined && live !== undefined) unsaved.delete(id);
}

/** @param {({id: string} & Partial<Kept>)[]} several */
export function keep(...several) {
  const earlier = [...unsaved];
  several.forEach(store);
  // There may be room by now.
  for (const kept of earlier.map(find)) if (kept) store(kept);
  changed();
}

/** @param {Evening} evening @param {Live | null} [live] @returns {Kept} */
export const toKeep = (evening, live = null) => ({ id: randomId().slice(0, 12), evening, live });

/** Keeps a new evening, and returns its id. @param {Evening} evening @param {Live | null} [live] */
export function add(evening, live) {
  const kept = toKeep(evening, live);
  keep(kept);
  void navigator.storage?.persist?.();
  return kept.id;
}

/** @param {string} id @param {(kept: Kept) => Partial<Kept>} changes */
export function change(id, changes) {
  const kept = find(id);
  if (kept) keep({ id, ...changes(kept) });
}

/** @param {string} id */
export function discard(id) {
  for (const key of [KEY + id, LIVE_KEY + id]) if (save(key, null)) localStorage.removeItem(`beiz.${key}`);
  unsaved.delete(id);
  keep();
}

/** @param {Kept} kept */
export const isFollowed = ({ live }) => live !== null && !live.token;

addEventListener("storage", (event) => /^beiz\.evening/.test(event.key ?? STORED) && changed());
addEventListener("beforeunload", (event) => void (unsaved.size > 0 && event.preventDefault()));
