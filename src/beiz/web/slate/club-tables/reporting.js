// The evenings that belong to a club's table. Each reports its result to the club as soon as it can.

import { api } from "../../base/api.js";
import { h } from "../../base/dom.js";
import { load, save } from "../../base/storage.js";
import { button } from "../../base/ui/controls.js";
import { messageText } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";
import { replay } from "../model/evening.js";
import { findEvening, saveEvenings } from "../storage/store.js";

/**
 * @typedef {import("./link.js").Card} Card
 * @typedef {object} Progress
 * @property {number} round
 * @property {number} number the table's
 * @property {boolean} [isMember] whether this browser can open the tournament's page
 * @property {string} [answered] the version of the evening that the server has answered
 * @property {boolean} [differs] whether other totals than the slate's counted then
 * @property {{status: number} | null} [refusal]
 * @typedef {Card & Progress} ClubTable
 */

const KEY = "evening-tables.1";
const RETRY_MS = 10_000;

/** @type {Set<string>} */
const sending = new Set();
let timer = 0;

/** By each evening's id in this browser. */
export const clubTables = () => load(KEY, /** @type {Record<string, ClubTable | undefined>} */ ({}));

/** @param {string} id @param {Partial<ClubTable>} changes */
export function tieToTable(id, changes) {
  save(KEY, { ...clubTables(), [id]: { ...clubTables()[id], ...changes } });
  saveEvenings();
}

/** @param {Card} card */
export const cardPath = ({ tournament, table }) => `/api/tournaments/${tournament}/tables/${table}`;

/** Entries are only ever appended. @param {import("../model/evening.js").Evening} evening */
const versionOf = ({ entries, renamed }) => `${entries.length} ${renamed}`;

/** A swap may have changed the order of the sides. @param {number[] | null} totals */
const inAnyOrder = (totals) => String([...(totals ?? [])].sort());

/** Null if it must be tried again. @param {Card} card @param {import("../model/evening.js").Evening} evening */
async function report(card, evening) {
  try {
    const { totals } = await api("PUT", `${cardPath(card)}/slate`, evening, { token: card.code });
    return { refusal: null, differs: inAnyOrder(totals) !== inAnyOrder(replay(evening).totals) };
  } catch (error) {
    const { status, detail, template, params } = /** @type {import("../../base/api.js").ApiError} */ (error);
    return status >= 400 && status < 500 && status !== 429 ? { refusal: { status, detail, template, params }, differs: false } : null;
  }
}

/** Reports every finished evening that has changed since its last report, and keeps trying. */
export function reportAll() {
  for (const [id, table] of Object.entries(clubTables())) {
    const evening = !sending.has(id) && findEvening(id)?.evening;
    if (!table || !evening || table.answered === versionOf(evening) || !replay(evening).isOver) continue;
    sending.add(id);
    void report(table, evening).then((outcome) => {
      sending.delete(id);
      if (outcome) return tieToTable(id, { ...outcome, answered: versionOf(evening) });
      clearTimeout(timer);
      timer = setTimeout(reportAll, RETRY_MS);
    });
  }
}

/** @param {ClubTable} table @param {import("../model/evening.js").EveningState} state */
function statusText({ answered, refusal, differs }, { evening, isOver }) {
  if (!isOver) return null;
  if (answered !== versionOf(evening)) return t("Not reported yet. Keep this page open, or open it again when there is a signal.");
  if (refusal) return [401, 403, 404].includes(refusal.status) ? t("The club no longer has this table. Tell an organiser.") : messageText(refusal);
  return differs ? t("Reported, but other totals count. Tell an organiser.") : t("Reported to the club.");
}

/** Which table this is, and how its report stands. @param {string} id @param {import("../model/evening.js").EveningState} state */
export function clubTableNotice(id, state) {
  const table = clubTables()[id];
  if (!table) return null;
  const place = t("Round {round}, table {table}", { round: table.round, table: table.number });
  const status = statusText(table, state);
  const heading = table.isMember ? h("a", { href: `../clubs/#tournament=${table.tournament}` }, place) : place;
  // An organiser may have mended the table since.
  const retry = () => tieToTable(id, { answered: "", refusal: null, differs: false });
  const again = status && (table.refusal || table.differs) && button(t("Try again"), retry, { kind: "small" });
  return h("p", { class: "slate-club-table", role: "status" }, heading, status && [" · ", h("strong", null, status)], " ", again);
}
