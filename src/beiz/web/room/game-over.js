// After the game: the running tally, a rematch, the record.

import { button, iconButton } from "../base/ui/controls.js";
import { download } from "../base/device.js";
import { h } from "../base/dom.js";
import { figure } from "../i18n/numbers.js";
import { listOf, t, tn } from "../i18n/translate.js";
import { canReview, openReview } from "./coach.js";
import { credentialsFor, goToTable } from "./client/credentials.js";

/** @typedef {import("./context.js").TableContext} TableContext */

/** @param {import("./client/table.js").Table} table */
export async function downloadRecord(table) {
  const record = await table.tryRequest("GET", "/record", undefined, { blob: true });
  if (record) download(`beiz-${table.setup.game}-${table.state.table.code}.json`, record);
}

/** @param {import("./client/table.js").Table} table */
async function rematch(table) {
  const { token, host } = table.credentials;
  const id = table.state.table.rematch ?? (await table.tryRequest("POST", "/rematch", {}, { retries: 2 }))?.id;
  if (id) goToTable({ id, token, host });
}

/** Wins and totals over this game and the ones that it is a rematch of. @param {TableContext} context */
export function tally({ table, game }) {
  const { games, wins, totals } = table.state.table.tally;
  if (!games) return null;
  const rows = game.sides(table.setup).map((seats, side) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h("bdi", null, listOf(seats.map((seat) => table.nameOf(seat))))),
      [wins[side], totals[side]].map((count) => h("td", null, h("bdi", { dir: "ltr" }, figure(count)))),
    ),
  );
  const heads = [tn("After {n} game", "After {n} games", games), t("Wins"), t("Total")];
  const head = h("tr", null, heads.map((text) => h("th", { scope: "col" }, text)));
  return h("div", { class: "chalkboard" }, h("table", { class: "tally" }, h("thead", null, head), h("tbody", null, rows)));
}

/** After a daily game. @param {import("./client/table.js").Table} table */
function comparisonLink(table) {
  const { duplicate, game, practice } = table.state.table;
  if (duplicate?.kind !== "daily" || !table.isSeated) return null;
  return h("a", { class: "button primary", href: `/daily/#game=${game}&day=${duplicate.key}${practice ? "&practice=1" : ""}` }, t("Compare"));
}

/** @param {TableContext} context @param {() => void} showTally */
export function gameOverBar(context, showTally) {
  const { table } = context;
  if (!table.state.is_over) return null;
  const { rematch: next, tally: soFar, fixed } = table.state.table;
  const plays = (table.isSeated || table.isHost) && !fixed;
  const { tournament } = credentialsFor(table.id);
  const label = !next ? t("Rematch") : plays ? t("Join the rematch") : t("Watch the rematch");
  return h(
    "div",
    { class: "beam game-over" },
    (plays || next) && button(label, () => rematch(table), { kind: "primary", icon: "again", "data-key": "rematch" }),
    comparisonLink(table),
    tournament && h("a", { class: "button primary", href: `/clubs/#tournament=${tournament}` }, t("Back to the evening")),
    canReview(context) && button(t("Review"), () => openReview(table), { icon: "chart" }),
    soFar.games > (table.state.result.winners.length ? 1 : 0) && iconButton("slate", t("Running tally"), showTally),
    iconButton("download", t("Download the record"), () => downloadRecord(table)),
  );
}
