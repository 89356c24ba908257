// The evenings in this browser's localStorage. Each has its own key, so a damaged one does not affect the others.

import { randomId } from "../../base/device.js";
import { load, save } from "../../base/storage.js";
import { identityOf, readEvening } from "../model/evening.js";

/**
 * @typedef {import("../model/evening.js").Evening} Evening
 * @typedef {object} Live The link between an evening and its shared copy on the server.
 * @property {string} id
 * @property {number} turn The number of handovers that this device knows of.
 * @property {string} [token] Only the writer has one.
 * @property {string} [claim] The token with which this device is taking over.
 * @property {number} [sent] How many entries the server has confirmed.
 * @property {string[]} [names] The names that the server has confirmed.
 * @property {{id: string, token: string} | null} [successor] The writer's next evening, until it is shared too.
 * @property {string} [followedTo] The slate of the next game, once this device has followed it.
 * @typedef {{id: string, evening: Evening, live: Live | null}} StoredEvening
 */

const KEY = "evening.";
// A separate key, so that a tab which stores the server's answer never overwrites another tab's entries.
const LIVE_KEY = "evening-live.";
const FULL_KEY = `beiz.${KEY}`;

/** The ids of evenings that could not be stored, and exist only in memory. @type {Set<string>} */
export const unsaved = new Set();
/** @type {Set<() => void>} */
const listeners = new Set();

function notifyListeners() {
  for (const listener of listeners) listener();
}

/** Calls back after every change, in this tab or another. @param {() => void} listener */
export const onChange = (listener) => void listeners.add(listener);

function ids() {
  let keys = /** @type {string[]} */ ([]);
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(FULL_KEY));
  } catch {
    // Storage is blocked; the page warns once an evening cannot be saved.
  }
  return [...new Set([...keys.map((key) => key.slice(FULL_KEY.length)), ...unsaved])];
}

/** Reads from storage each time, since another tab may have written. @param {string} id @returns {StoredEvening | null} */
export function findEvening(id) {
  try {
    return { id, evening: readEvening(load(KEY + id, {})), live: load(LIVE_KEY + id, /** @type {Live | null} */ (null)) };
  } catch {
    return null;
  }
}

/** Every evening that can be read, the latest first. Unreadable ones are counted, and left in storage. */
export function allEvenings() {
  const found = ids().map(findEvening);
  const stored = found.filter((each) => each !== null);
  stored.sort((one, other) => other.evening.started - one.evening.started);
  return { stored, unreadable: found.length - stored.length };
}

/** The other stored copies of an evening. @param {StoredEvening} stored */
export const otherCopies = ({ id, evening }) =>
  ids()
    .filter((other) => other !== id && identityOf(load(KEY + other, {})) === evening.id)
    .flatMap((other) => findEvening(other) ?? []);

/** Stores those parts that are given. @param {{id: string} & Partial<StoredEvening>} parts */
function writeToStorage({ id, evening, live }) {
  const isSaved = [evening === undefined || save(KEY + id, evening), live === undefined || save(LIVE_KEY + id, live)];
  if (isSaved.includes(false)) unsaved.add(id);
  else if (evening !== undefined && live !== undefined) unsaved.delete(id);
}

/** @param {({id: string} & Partial<StoredEvening>)[]} several */
export function saveEvenings(...several) {
  const earlier = [...unsaved];
  several.forEach(writeToStorage);
  // Retry the evenings that failed earlier: there may be space by now.
  for (const stored of earlier.map(findEvening)) if (stored) writeToStorage(stored);
  notifyListeners();
}

/** @param {Evening} evening @param {Live | null} [live] @returns {StoredEvening} */
export const newStoredEvening = (evening, live = null) => ({ id: randomId().slice(0, 12), evening, live });

/** Stores a new evening, and returns its id. @param {Evening} evening @param {Live | null} [live] */
export function addEvening(evening, live) {
  const stored = newStoredEvening(evening, live);
  saveEvenings(stored);
  void navigator.storage?.persist?.();
  return stored.id;
}

/** @param {string} id @param {(stored: StoredEvening) => Partial<StoredEvening>} changes */
export function updateEvening(id, changes) {
  const stored = findEvening(id);
  if (stored) saveEvenings({ id, ...changes(stored) });
}

/** @param {string} id */
export function removeEvening(id) {
  for (const key of [KEY + id, LIVE_KEY + id]) if (save(key, null)) localStorage.removeItem(`beiz.${key}`);
  unsaved.delete(id);
  saveEvenings();
}

/** Whether another device writes this evening. @param {StoredEvening} stored */
export const isFollowed = ({ live }) => live !== null && !live.token;

addEventListener("storage", (event) => /^beiz\.evening/.test(event.key ?? FULL_KEY) && notifyListeners());
addEventListener("beforeunload", (event) => void (unsaved.size > 0 && event.preventDefault()));
