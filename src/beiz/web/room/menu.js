// The table's menu, and the sheets that it opens.

import { button } from "../base/ui/controls.js";
import { shareLink } from "../base/device.js";
import { openSheet } from "../base/ui/dialog.js";
import { h } from "../base/dom.js";
import { openPreferences } from "../base/ui/preferences-dialog.js";
import { howToPlay } from "../learn/guide/open.js";
import { rulesLink } from "../rules/links.js";
import { rulesSummary } from "../rules/summary.js";
import { openExport } from "../slate/spreadsheets/export.js";
import { t, tn } from "../i18n/translate.js";
import { openPersonalLink } from "./personal-link.js";
import { canReview, openReview } from "./coach.js";
import { downloadRecord, tally } from "./game-over.js";
import { hostForm, settingSentences } from "./lobby/table-settings.js";
import { invitation } from "./lobby/invitation.js";
import { seatList } from "./lobby/seats.js";
import { proposeStop } from "./notices/votes.js";

/** @typedef {import("./context.js").Visit} Visit */
/** @typedef {[import("../base/ui/icons.js").IconName, string, () => unknown] | false} MenuLine */

/**
 * Opens a sheet that is drawn again whenever the table changes.
 * @param {Visit} visit @param {string} title @param {() => import("../base/dom.js").Child} view
 */
function openLiveSheet({ table }, title, view) {
  const sheet = openSheet(title, view, { onClose: () => stop() });
  const stop = table.watch(sheet.redraw);
}

/** @param {Visit} visit */
export function openPlayers(visit) {
  openLiveSheet(visit, t("Players"), () => {
    const { spectators } = visit.table.state.table;
    return [
      tally(visit),
      seatList(visit),
      spectators > 0 && h("small", null, tn("{n} spectator", "{n} spectators", spectators)),
    ];
  });
}

/** @param {Visit} visit */
function openInvitation(visit) {
  visit.table.loadInvitation();
  openLiveSheet(visit, t("Invite spectators"), () => invitation(visit.table));
}

/** @param {Visit} visit */
function openRules(visit) {
  const { table, game, offer } = visit;
  const link = rulesLink(game.brief(offer.games[table.setup.game].catalogue, table.setup), "/");
  openSheet(t("House rules"), rulesSummary(game, table.setup, settingSentences(visit)), {
    actions: button(t("Share as a link"), () => shareLink(link), { icon: "link" }),
  });
}

/** @param {Visit} visit @returns {MenuLine[]} */
function lines(visit) {
  const { table, game } = visit;
  const { started } = table.state.table;
  const playing = table.isRunning && table.isSeated;
  const openSettings = () => openLiveSheet(visit, t("Table settings"), () => hostForm(visit));
  const exportScores = () => openExport(table.state.view, table.seats.map((_, seat) => table.nameOf(seat)), Date.now());
  const stepOut = () => table.ask("PATCH", "/seats/me", { stand_in: true });
  return [
    ["settings", t("Preferences"), openPreferences],
    game.extras.includes("learn") && ["help", t("How to play"), () => howToPlay(table.setup)],
    started && ["book", t("House rules"), () => openRules(visit)],
    canReview(visit) && ["chart", t("Review"), () => openReview(table)],
    started && ["people", t("Players and tally"), () => openPlayers(visit)],
    table.isRunning && table.isHost && ["clock", t("Table settings"), openSettings],
    started && ["eye", t("Invite spectators"), () => openInvitation(visit)],
    (table.isSeated || table.isHost) && ["phone", t("Move to another device"), () => openPersonalLink(table)],
    started && ["download", t("Download the record"), () => downloadRecord(table)],
    started && game.extras.includes("sheet") && ["slate", t("Export the scores"), exportScores],
    playing && !table.seats[table.state.seat].stand_in && ["bot", t("Let a bot play for me"), stepOut],
    playing && ["flag", t("Stop early and settle"), () => proposeStop(table)],
  ];
}

/** @param {Visit} visit */
export function openMenu(visit) {
  /** @param {MenuLine} line */
  function entry(line) {
    if (!line) return null;
    const [icon, label, action] = line;
    const choose = () => {
      sheet.close();
      action();
    };
    return button(label, choose, { kind: "line", icon });
  }
  const sheet = openSheet(t("Menu"), h("div", null, lines(visit).map(entry)));
}
