// Sheets in and out. The server reads and writes them; the page only carries them there.

import { api } from "../../base/api.js";
import { button, choice, toggle } from "../../base/ui/controls.js";
import { openSheet } from "../../base/ui/dialog.js";
import { h } from "../../base/dom.js";
import { fetchMyGames } from "../../home/my-games.js";
import { say, seatName } from "../../i18n/names.js";
import { listOf, t } from "../../i18n/translate.js";
import { add } from "../storage/store.js";
import { newEvening, readEvening, readingDesk, seatNames } from "../model/evening.js";
import { SHEET_PATIENCE_MS, openExport } from "./export.js";
import { gameOf, games } from "../games.js";
import { explained, warning } from "../warnings.js";
import { dateOf } from "../editor/print.js";

const LARGEST_SHEET_MB = 5;

/** @param {any} table A summary. */
function onlineGame(table) {
  const names = [...table.seats.keys()].map((seat) => seatName(table.seats, seat));
  const started = table.updated * 1000;
  const label = h("span", null, `${gameOf(table).rules.title()} · ${dateOf({ started })}`, h("small", null, listOf(names)));
  const open = async () => openExport((await api("GET", `/api/tables/${table.id}`)).view, names, started);
  return button(label, explained(open), { kind: "line", icon: "download" });
}

export async function openOnlineGames() {
  const lines = (await fetchMyGames()).filter((table) => table.started && games.has(table.game)).map(onlineGame);
  const none = h("p", null, t("This browser has played no game on this server yet."));
  openSheet(t("Export an online game"), lines.length ? h("div", null, lines) : none);
}

/** Shows how a sheet was read, and keeps it only then: its scoring is often not written in it. @param {File} file */
export async function importSheet(file) {
  if (file.size > LARGEST_SHEET_MB * 1e6) throw new Error(t("A sheet may take at most {limit} MB.", { limit: LARGEST_SHEET_MB }));
  const [game] = [...games].filter(([, { keeping }]) => keeping.entriesFor).map(([name]) => name);
  const { catalogue, keeping, keeper, rules } = gameOf({ game });
  const options = { preset: "", written: false, tab: "" };
  /** @type {[string, string][]} */
  let tabs = [];
  let latest = 0;
  /** @type {import("../model/evening.js").Evening | null} */
  let evening = null;

  async function read() {
    const query = new URLSearchParams(Object.entries(options).filter(([, value]) => value).map((option) => option.map(String)));
    const found = await api("POST", `/api/sheets/import?${query}`, file, { patience: SHEET_PATIENCE_MS });
    const entries = keeping.entriesFor?.({ ...found.result, cuts: found.cuts });
    const blank = newEvening({ ...found, game }, seatNames(found.players, found.names), 0);
    return { evening: readEvening({ ...blank, entries }), warnings: /** @type {any[]} */ (found.warnings) };
  }

  /** @param {Partial<typeof options>} changes @returns {Promise<void>} */
  async function show(changes) {
    Object.assign(options, changes);
    keepIt.disabled = true;
    const asked = ++latest;
    const outcome = await read().catch((error) => ({ evening: null, warnings: [error] }));
    if (asked !== latest) return;
    /** @type {string[] | undefined} */
    const several = outcome.warnings[0]?.params?.tabs;
    if (several) {
      tabs = several.map((name) => [name, name]);
      return show({ tab: several[0] });
    }
    evening = outcome.evening;
    keepIt.disabled = !evening;
    /** @type {[string, string][]} */
    const presets = Object.entries(catalogue.presets).map(([name, preset]) => [name, `${name}: ${rules.headline({ game, ...preset })}`]);
    sheet.show([
      outcome.warnings.map((each) => warning(say(each))),
      tabs.length > 0 && choice(t("Tab of the workbook"), tabs, options.tab, (tab) => show({ tab })),
      choice(t("Scoring"), [["", t("Automatic")], ...presets], options.preset, (preset) => show({ preset })),
      toggle(t("The cells are already rounded and multiplied"), options.written, (written) => show({ written })),
      evening && keeper.board(readingDesk(evening)),
    ]);
  }

  function keep() {
    if (evening) location.hash = `evening=${add(evening)}`;
    sheet.close();
  }
  const keepIt = button(t("Keep this slate"), keep, { kind: "primary" });
  const sheet = openSheet(file.name, null, { actions: keepIt });
  await show({});
}
