// One file for all evenings. Restoring only ever adds: nothing on this device is lost to it.

import { say } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";
import { listed } from "../model/validation.js";
import { FORMAT, checkFormat, continues, readEvening } from "../model/evening.js";

/** @typedef {import("../model/evening.js").Evening} Evening */

const LARGEST_BACKUP_MB = 20;
const MOST_EVENINGS = 20_000;

/** No token goes into the file, so it can be passed around. @param {Evening[]} evenings */
export function writeBackup(evenings) {
  const lines = evenings.map((evening) => JSON.stringify(evening)).join(",\n");
  return new Blob([`{"format": ${FORMAT}, "evenings": [\n${lines}\n]}\n`], { type: "application/json" });
}

/** The text of a file that an editor may have saved again in its own encoding. @param {Uint8Array} bytes */
function decode(bytes) {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** @param {Uint8Array} bytes */
function parse(bytes) {
  try {
    return JSON.parse(decode(bytes));
  } catch {
    throw new Error(t("This is no backup of the slate, or it is damaged: it is not JSON."));
  }
}

/**
 * A backup's sound evenings, and what is wrong with each of the others. Throws if the file is no backup.
 * @param {Blob} file @returns {Promise<{evenings: Evening[], faults: string[]}>}
 */
export async function readBackup(file) {
  if (file.size > LARGEST_BACKUP_MB * 1e6) {
    throw new Error(t("A backup may take at most {limit} MB.", { limit: LARGEST_BACKUP_MB }));
  }
  const backup = parse(new Uint8Array(await file.arrayBuffer()));
  if (typeof backup?.format === "number") checkFormat(backup.format);
  if (!backup?.evenings) throw new Error(t("This is no backup of the slate: it holds no evenings."));
  checkFormat(backup.format);
  if (backup.evenings.length > MOST_EVENINGS) throw new Error(t("A backup may hold at most {limit} evenings.", { limit: MOST_EVENINGS }));
  const read = { evenings: /** @type {Evening[]} */ ([]), faults: /** @type {string[]} */ ([]) };
  for (const [index, evening] of listed("evenings", backup.evenings, 0, MOST_EVENINGS).entries()) {
    try {
      read.evenings.push(readEvening(evening));
    } catch (error) {
      read.faults.push(t("Evening {number}: {cause}", { number: index + 1, cause: say(error) }));
    }
  }
  return read;
}

/**
 * What restoring changes. An evening is known by the moment it started. The longer of two
 * copies wins if it continues the shorter; copies that went different ways are both kept.
 * @template {{evening: Evening, live: unknown}} Kept
 * @param {Kept[]} present @param {Evening[]} restored @param {(evening: Evening) => Kept} toKeep
 * @returns {Kept[]}
 */
export function merge(present, restored, toKeep) {
  /** @type {Map<string, Kept[]>} */
  const byStart = new Map();
  /** @param {Evening} evening */
  function copiesOf({ game, players, rules, started }) {
    const key = JSON.stringify([game, players, rules, started]);
    const copies = byStart.get(key) ?? [];
    byStart.set(key, copies);
    return copies;
  }
  for (const kept of present) copiesOf(kept.evening).push({ ...kept });

  /** @type {Set<Kept>} */
  const changed = new Set();
  for (const evening of restored) {
    const copies = copiesOf(evening);
    if (copies.some((copy) => continues(copy.evening.entries, evening.entries))) continue;
    const earlier = copies.find((copy) => continues(evening.entries, copy.evening.entries));
    const kept = earlier ?? toKeep(evening);
    kept.evening = { ...kept.evening, entries: evening.entries };
    if (!earlier) copies.push(kept);
    changed.add(kept);
  }
  return [...changed];
}
