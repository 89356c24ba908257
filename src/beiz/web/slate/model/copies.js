// Compares two copies of one evening, which may have been written on separately.

import { gameOf } from "../plugins.js";
import { MAX_ENTRIES, applyUndos, continues, readEvening, replay } from "./evening.js";
import { playerKey } from "./players.js";

/** @typedef {import("./evening.js").Evening} Evening @typedef {import("./evening.js").Entry} Entry */

/** No two real games agree in this many cells by chance. */
const CELLS_IN_COMMON = 6;
const SHARE_IN_COMMON = 0.8;

/** What stands at each place of the slate, such as a cell: its last entry in force, as JSON. @param {Evening} evening */
function entriesByPlace(evening) {
  /** @type {Map<string, string>} */
  const places = new Map();
  for (const entry of applyUndos(evening.entries).inForce) {
    if (entry.kind === "dealer") continue;
    const place = ["end", "resume"].includes(entry.kind) ? "end" : gameOf(evening).model.placeOf(entry);
    places.set(place, JSON.stringify(entry));
  }
  return places;
}

/** Whether the other copy's entries count the same under this one's rules. @param {Evening} main @param {Evening} other */
export function scoresAlike(main, other) {
  if (main.game !== other.game || main.players !== other.players) return false;
  if (JSON.stringify(main.rules) === JSON.stringify(other.rules)) return true;
  try {
    return String(replay(readEvening({ ...main, entries: other.entries })).totals) === String(replay(other).totals);
  } catch {
    return false;
  }
}

/** Of two values at one place, the newer is that of the copy which has seen both. @param {Evening} main @param {Evening} other */
function newerEntries(main, other) {
  const [ours, theirs] = [main, other].map(entriesByPlace);
  const [weSaw, theySaw] = [main, other].map(({ entries }) => new Set(entries.map((entry) => JSON.stringify(entry))));
  /** @type {Entry[]} */
  const newer = [];
  for (const place of new Set([...theirs.keys(), ...ours.keys()])) {
    const [our, their] = [ours.get(place), theirs.get(place)];
    if (our === their) continue;
    const weAreLater = !their || weSaw.has(their);
    const theyAreLater = !our || theySaw.has(our);
    if (weAreLater === theyAreLater) return null;
    if (their && theyAreLater) newer.push(JSON.parse(their));
  }
  return newer;
}

/**
 * The entries to append to `main`, so that it holds all that `other` does. Null if the two disagree.
 * @param {Evening} main @param {Evening} other @returns {Entry[] | null}
 */
export function missingEntries(main, other) {
  if (!scoresAlike(main, other)) return null;
  if (continues(main.entries, other.entries)) return [];
  if (continues(other.entries, main.entries)) return other.entries.slice(main.entries.length);
  const newer = newerEntries(main, other);
  if (!newer?.length) return newer;
  const [ours, theirs] = [main, other].map(replay);
  // Deals from elsewhere must not slip into a game that the players have ended and settled.
  if (ours.isEndedEarly && !theirs.isEndedEarly && theirs.deals > ours.deals) return null;
  const merged = replay({ ...main, entries: [...main.entries, ...newer] });
  if (merged.deals === theirs.deals && merged.dealer !== theirs.dealer) newer.push({ kind: "dealer", seat: theirs.dealer });
  return main.entries.length + newer.length <= MAX_ENTRIES ? newer : null;
}

/** Whether `other` has the later names. Format 1 kept no time of renaming, so there the entries tell. @param {Evening} main @param {Evening} other */
export const hasNewerNames = (main, other) =>
  main.players === other.players && (other.renamed - main.renamed || other.entries.length - main.entries.length) >= 0;

/** Whether two evenings have the same players and all or nearly all the same scores. @param {Evening} one @param {Evening} other */
export function looksAlike(one, other) {
  if (one.game !== other.game || String(one.names.map(playerKey)) !== String(other.names.map(playerKey))) return false;
  const [ours, theirs] = [one, other].map(entriesByPlace);
  const common = [...ours].filter(([place, entry]) => theirs.get(place) === entry).length;
  if (common > 0 && common === Math.max(ours.size, theirs.size)) return true;
  return common >= Math.max(CELLS_IN_COMMON, SHARE_IN_COMMON * Math.min(ours.size, theirs.size));
}
