// What both kinds of ranking share: the table, and printing, exporting and sharing it.

import { download } from "../../base/device.js";
import { h } from "../../base/dom.js";
import { openSheet } from "../../base/ui/dialog.js";
import { toast } from "../../base/ui/notices.js";
import { language, t } from "../../i18n/translate.js";
import { action, linkView } from "../layout.js";
import { printOut } from "../printout.js";
import { ask, qrCode } from "../requests.js";
import { score, shownName } from "../texts.js";

/** @typedef {import("../../base/dom.js").Child} Child @typedef {import("../requests.js").Heading} Heading */

/** A score that is struck out if it does not count. @param {number | null} value @param {boolean} counts */
export const countedScore = (value, counts) =>
  value === null ? "–" : counts ? score(value) : h("s", null, score(value), h("span", { class: "unseen" }, ` ${t("does not count")}`));

/**
 * The total stands next to the name, so that a phone shows both however many columns follow.
 * @template {import("../requests.js").Row} R
 * @param {R[]} rows @param {Child[]} headings @param {(row: R) => Child[]} cells
 * @param {{marked?: string | null, name?: (row: R) => Child}} [options] `marked` is a member
 */
export function rankingTable(rows, headings, cells, { marked, name = (row) => shownName(row.name) } = {}) {
  const head = [t("Rank"), t("Name"), t("Total"), ...headings].map((text) => h("th", { scope: "col" }, text));
  /** @param {R} row */
  const line = (row) =>
    h(
      "tr",
      { class: row.member === marked && "marked", "data-key": row.member },
      h("td", null, row.rank),
      h("th", { scope: "row" }, name(row)),
      h("td", { class: "total" }, score(row.total)),
      cells(row).map((cell) => h("td", null, cell)),
    );
  const table = h("table", { style: { "--columns": head.length } }, h("thead", null, h("tr", null, head)), h("tbody", null, rows.map(line)));
  return h("div", { class: "ranking", role: "region", tabindex: 0, "aria-label": t("Ranking") }, table);
}

/** @param {string} path @param {Heading} ranking @param {boolean} mayChange @param {() => Promise<void>} reload */
async function share(path, { url, shared }, mayChange, reload) {
  const qr = await qrCode(url);
  /** @param {boolean} wanted */
  async function setShared(wanted) {
    await ask("PATCH", path, { shared: wanted });
    shared = wanted;
    if (shared) sheet.redraw();
    else sheet.close();
    if (!shared) toast(t("Only the club can see this ranking now."));
    await reload();
  }
  const content = () => [
    h("p", null, t("Anyone with the link sees this ranking, with its names and corrections. The rest of the club stays private.")),
    shared ? linkView(url, qr) : action(t("Share by link"), () => setShared(true), { kind: "primary", icon: "link" }),
    shared && mayChange && action(t("Stop sharing"), () => setShared(false)),
  ];
  const sheet = openSheet(t("Share"), content);
}

/**
 * @param {string} path of the tournament or season @param {Heading} ranking @param {import("../requests.js").Role | null} role
 * @param {() => Promise<void>} reload @param {() => Child} onPaper @param {Child} [first]
 */
export function rankingTools(path, ranking, role, reload, onPaper, first) {
  /** @param {string} format */
  async function save(format) {
    const file = await ask("GET", `${path}/ranking/export?format=${format}&language=${language()}`, undefined, { blob: true });
    download(`${ranking.name.replace(/[^\p{L}\p{N}]+/gu, "-")}.${format}`, file);
  }
  const print = () => printOut(h("div", { class: "printed-ranking" }, h("p", null, ranking.club.name), h("h1", null, ranking.name), onPaper()));
  const mayChange = Boolean(role?.organiser);
  return h(
    "div",
    { class: "panel tools" },
    first,
    (mayChange || ranking.shared) &&
      action(ranking.shared ? t("Shared by link") : t("Share"), () => share(path, ranking, mayChange, reload), { kind: "line", icon: "share", "data-key": "share" }),
    action(t("Print"), print, { kind: "line", icon: "print" }),
    action(t("Export for Excel"), () => save("xlsx"), { kind: "line", icon: "download" }),
    action(t("Export as CSV"), () => save("csv"), { kind: "line", icon: "download" }),
  );
}
