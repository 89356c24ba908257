// Writes and reads a backup: one file with all evenings.

import { messageText } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";
import { FORMAT, checkFormat, readEvening } from "../model/evening.js";
import { readList } from "../model/validation.js";

/** @typedef {import("../model/evening.js").Evening} Evening */

const MAX_BACKUP_MB = 20;
const MAX_EVENINGS = 20_000;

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
 * A backup's valid evenings, and what is wrong with each of the others. Throws if the file is no backup.
 * @param {Blob} file @returns {Promise<{evenings: Evening[], faults: string[]}>}
 */
export async function readBackup(file) {
  if (file.size > MAX_BACKUP_MB * 1e6) {
    throw new Error(t("A backup may take at most {limit} MB.", { limit: MAX_BACKUP_MB }));
  }
  const backup = parse(new Uint8Array(await file.arrayBuffer()));
  if (typeof backup?.format === "number") checkFormat(backup.format);
  if (!backup?.evenings) throw new Error(t("This is no backup of the slate: it holds no evenings."));
  checkFormat(backup.format);
  if (backup.evenings.length > MAX_EVENINGS) throw new Error(t("A backup may hold at most {limit} evenings.", { limit: MAX_EVENINGS }));
  const read = { evenings: /** @type {Evening[]} */ ([]), faults: /** @type {string[]} */ ([]) };
  for (const [index, evening] of readList("evenings", backup.evenings, 0, MAX_EVENINGS).entries()) {
    try {
      read.evenings.push(readEvening(evening));
    } catch (error) {
      read.faults.push(t("Evening {number}: {cause}", { number: index + 1, cause: messageText(error) }));
    }
  }
  return read;
}
