// Exports a game's scores as a spreadsheet, which the server writes. The table page uses this too.

import { api } from "../../base/api.js";
import { download } from "../../base/device.js";
import { h } from "../../base/dom.js";
import { button } from "../../base/ui/controls.js";
import { openSheet } from "../../base/ui/dialog.js";
import { toast } from "../../base/ui/notices.js";
import { messageText, sideName } from "../../i18n/names.js";
import { language, t } from "../../i18n/translate.js";
import { rulesOf } from "../../rules/plugins.js";

export const SHEET_TIMEOUT_MS = 60_000;

/** @param {string} subject @param {number} time @param {string} extension */
export function fileName(subject, time, extension) {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return `beiz-${subject}-${local.toISOString().slice(0, 10)}.${extension}`;
}

/**
 * @param {import("../../rules/plugins.js").Setup & {standing: object}} scores As in a view.
 * @param {string[]} seatNames @param {number} time When it was played.
 * @param {object} [evening] What the sheet carries back to the slate page.
 */
export function openExport({ game, players, rules, standing }, seatNames, time, evening = { started: Math.round(time) }) {
  /** @param {string} format */
  async function fetchAs(format) {
    const sides = (await rulesOf(game)).sides({ game, players, rules });
    const body = { game, players, rules, standing, evening, names: sides.map((seats) => sideName(seats.map((seat) => seatNames[seat]))) };
    const file = await api("POST", `/api/sheets/export?format=${format}&language=${language()}`, body, { blob: true, timeout: SHEET_TIMEOUT_MS });
    download(fileName(game, time, format), file);
    sheet.close();
  }
  /** @param {string} label @param {string} format */
  const line = (label, format) => button(label, () => fetchAs(format).catch((error) => toast(messageText(error))), { kind: "line", icon: "download" });
  const sheet = openSheet(t("Export the scores"), h("div", null, line(t("Export for Excel"), "xlsx"), line(t("Export as CSV"), "csv")));
}
