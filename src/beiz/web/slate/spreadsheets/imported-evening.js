// Turns an imported spreadsheet into an evening, and stores it. An exported sheet brings along what cells cannot say.

import { toast } from "../../base/ui/notices.js";
import { t } from "../../i18n/translate.js";
import { gameOf } from "../plugins.js";
import { looksAlike } from "../model/copies.js";
import { newEvening, readEvening, readOnlyState, seatNames } from "../model/evening.js";
import { playerKey } from "../model/players.js";
import { mergeEvenings } from "../storage/merge.js";
import { allEvenings } from "../storage/store.js";
import { sendAll } from "../storage/sync.js";

/** @typedef {import("../model/evening.js").Evening} Evening */

/** What an exported sheet carries besides its cells. @param {import("../model/evening.js").EveningState} state */
export function eveningDetails({ evening: { id, started, names, renamed, players }, dealer, deals, isEndedEarly }) {
  // A sheet has no order of deals, so a change of dealer is counted back to the first deal.
  const first_dealer = (dealer + deals * (players - 1)) % players;
  return { id, started, names, renamed, first_dealer, ended: isEndedEarly };
}

/** An identity made of the names and scores, so that it is the same on every device. @param {Evening} evening */
function contentId({ names, entries }) {
  const text = JSON.stringify([names.map(playerKey), entries.map(({ side, points }) => [side, points])]);
  // FNV-1a, since a page on plain HTTP has no crypto.subtle.
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return `sheet-${hash.toString(16)}`;
}

/** @param {Evening} plain @param {Record<string, any>} details See `eveningDetails`. Users can edit them, so they may be invalid. */
function withDetails(plain, { id = plain.id, started = plain.started, names = plain.names, renamed = 0, first_dealer = 0, ended }) {
  const entries = ended === true ? [...plain.entries, { kind: "end" }] : plain.entries;
  const evening = readEvening({ ...plain, id, started, names, renamed, first_dealer, entries });
  const isHeaderEdited = String(readOnlyState(evening).sides.map(playerKey)) !== String(readOnlyState(plain).sides.map(playerKey));
  return isHeaderEdited ? { ...evening, names: plain.names, renamed: Date.now() } : evening;
}

/** @param {any} found The answer of the import route. @param {string} game @returns {{evening: Evening, warnings: any[]}} */
export function importedEvening(found, game) {
  const entries = gameOf({ game }).model.entriesFor?.({ ...found.result, cuts: found.cuts });
  const read = readEvening({ ...newEvening({ ...found, game }, seatNames(found.players, found.names), 0), entries });
  const twin = allEvenings().stored.find(({ evening }) => looksAlike(evening, read));
  const plain = { ...read, id: twin?.evening.id ?? (read.entries.length ? contentId(read) : read.id) };
  try {
    return { evening: found.evening ? withDetails(plain, found.evening) : plain, warnings: found.warnings };
  } catch {
    const damaged = new Error(t("The line with the date and the dealer is damaged, and is left out."));
    return { evening: plain, warnings: [...found.warnings, damaged] };
  }
}

/** Stores an imported evening, or merges it into its copy here, and opens it. @param {Evening} evening */
export function keepImported(evening) {
  const isKnown = allEvenings().stored.some((stored) => stored.evening.id === evening.id);
  const { ids, setAside } = mergeEvenings([evening]);
  sendAll();
  location.hash = `evening=${ids[0]}`;
  if (isKnown && !setAside) toast(t("This evening was here already. It counts once."));
}
