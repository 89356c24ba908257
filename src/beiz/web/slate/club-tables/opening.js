// Opens the slate of a club's table from its card. A second scan finds the same evening.

import { api } from "../../base/api.js";
import { t } from "../../i18n/translate.js";
import { newEvening, readEvening, withNames } from "../model/evening.js";
import { addEvening, findEvening, updateEvening } from "../storage/store.js";
import { readTableLink } from "./link.js";
import { cardPath, clubTables, tieToTable } from "./reporting.js";

/** With names and rules in the link, a weak signal is not worth a long wait. */
const SHORT_TIMEOUT_MS = 3000;

/**
 * The table as it is now, since a card may have been printed before a swap. Null without a signal.
 * @param {import("./link.js").Card} card @param {boolean} canDoWithout @returns {Promise<import("./link.js").Details | null>}
 */
async function fetchDetails(card, canDoWithout) {
  try {
    const table = await api("GET", cardPath(card), undefined, { token: card.code, ...(canDoWithout ? { timeout: SHORT_TIMEOUT_MS } : { retries: 2 }) });
    const names = table.names.map((/** @type {string | null} */ name, /** @type {number} */ seat) => name ?? t("Player {number}", { number: seat + 1 }));
    return { ...table, names, players: names.length };
  } catch (error) {
    const { status } = /** @type {import("../../base/api.js").ApiError} */ (error);
    if ([401, 403, 404].includes(status)) throw new Error(t("The club no longer has this table. Tell an organiser."), { cause: error });
    if (canDoWithout) return null;
    throw error;
  }
}

/** @param {import("../model/evening.js").Evening} evening */
const setupText = ({ players, rules }) => JSON.stringify([players, rules]);

/** Gives the evening's id in this browser. @param {URLSearchParams} params */
export async function openClubTable(params) {
  const { card, details: printed } = await readTableLink(params);
  const known = Object.entries(clubTables()).flatMap(([id, table]) => (table?.table === card.table && findEvening(id)) || []).at(-1);
  const present = await fetchDetails(card, Boolean(printed || known));
  const details = present ?? (known ? null : printed);
  if (!details) return known?.id;
  const fresh = readEvening(newEvening(details, details.names, 0));
  const isSame = known && setupText(known.evening) === setupText(fresh);
  if (isSame && !known.evening.entries.length) updateEvening(known.id, ({ evening }) => ({ evening: withNames(evening, fresh.names) }));
  const id = isSame ? known.id : addEvening(fresh);
  tieToTable(id, { ...card, round: details.round, number: details.number, ...(params.has("member") && { isMember: true }) });
  return id;
}
