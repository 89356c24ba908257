// The dialog that lists this browser's online games, each of which can be exported as a spreadsheet.

import { api } from "../../base/api.js";
import { h } from "../../base/dom.js";
import { button } from "../../base/ui/controls.js";
import { openSheet } from "../../base/ui/dialog.js";
import { fetchMyGames } from "../../home/my-games.js";
import { seatName } from "../../i18n/names.js";
import { listOf, t } from "../../i18n/translate.js";
import { credentialsFor } from "../../room/client/credentials.js";
import { gameOf, games } from "../plugins.js";
import { dateOf } from "../model/evening.js";
import { withErrorToast } from "../warnings.js";
import { openExport } from "./export.js";

/** @param {any} table A summary. */
function onlineGame(table) {
  const names = [...table.seats.keys()].map((seat) => seatName(table.seats, seat));
  const started = table.updated * 1000;
  const label = h("span", null, `${gameOf(table).rules.title()} · ${dateOf({ started })}`, h("small", null, listOf(names)));
  // A table may allow no spectators.
  const token = table.seat === null ? null : credentialsFor(table.id).token;
  const open = async () => openExport((await api("GET", `/api/tables/${table.id}`, undefined, { token })).view, names, started);
  return button(label, withErrorToast(open), { kind: "line", icon: "download" });
}

export async function openOnlineGames() {
  const lines = (await fetchMyGames()).filter((table) => table.started && games.has(table.game)).map(onlineGame);
  const none = h("p", null, t("This browser has played no game on this server yet."));
  openSheet(t("Export an online game"), lines.length ? h("div", null, lines) : none);
}
