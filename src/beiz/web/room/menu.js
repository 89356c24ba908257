// The table's menu, and the sheets that it opens.

import { button } from "../base/ui/controls.js";
import { shareLink } from "../base/device.js";
import { openSheet } from "../base/ui/dialog.js";
import { h } from "../base/dom.js";
import { openPreferences } from "../base/ui/preferences-dialog.js";
import { howToPlay } from "../learn/how-to-play.js";
import { rulesLink } from "../rules/links.js";
import { rulesSummary } from "../rules/summary.js";
import { openExport } from "../slate/spreadsheets/export.js";
import { t, tn } from "../i18n/translate.js";
import { openPersonalLink } from "./personal-link.js";
import { canReview, openReview } from "./coach.js";
import { downloadRecord, tally } from "./game-over.js";
import { hostForm, settingSentences } from "./lobby/table-settings.js";
import { mayTakeOver, takeOver } from "./hosting.js";
import { invitation } from "./lobby/invitation.js";
import { hostNote, seatList } from "./lobby/seats.js";
import { proposePause, proposeStop } from "./notices/votes.js";
import { openAway } from "./slow/loading.js";

/** @typedef {import("./context.js").TableContext} TableContext */
/** @typedef {[import("../base/ui/icons.js").IconName, string, () => unknown] | false} MenuLine */

/**
 * Opens a sheet that is drawn again whenever the table changes.
 * @param {TableContext} context @param {string} title @param {() => import("../base/dom.js").Child} view
 */
function openLiveSheet({ table }, title, view) {
  const sheet = openSheet(title, view, { onClose: () => stop() });
  const stop = table.watch(sheet.redraw);
}

/** @param {TableContext} context */
export function openPlayers(context) {
  openLiveSheet(context, t("Players"), () => {
    const { spectators } = context.table.state.table;
    return [
      tally(context),
      hostNote(context),
      seatList(context),
      spectators > 0 && h("small", null, tn("{n} spectator", "{n} spectators", spectators)),
    ];
  });
}

/** @param {TableContext} context */
function openInvitation(context) {
  context.table.loadInvitation();
  openLiveSheet(context, t("Invite spectators"), () => invitation(context.table));
}

/** @param {TableContext} context */
function openRules(context) {
  const { table, game, serverInfo } = context;
  const link = rulesLink(game.brief(serverInfo.games[table.setup.game].catalogue, table.setup), "/");
  openSheet(t("House rules"), rulesSummary(game, table.setup, settingSentences(context)), {
    actions: button(t("Share as a link"), () => shareLink(link), { icon: "link" }),
  });
}

/** @param {TableContext} context @returns {MenuLine[]} */
function lines(context) {
  const { table, game } = context;
  const { started, watching, paused_by, stepping_out, slow } = table.state.table;
  const playing = table.isRunning && table.isSeated;
  const openSettings = () => openLiveSheet(context, t("Table settings"), () => hostForm(context));
  const exportScores = () => openExport(table.state.view, table.seats.map((_, seat) => table.nameOf(seat)), Date.now());
  const stepOut = () => table.tryRequest("PATCH", "/seats/me", { stand_in: true });
  return [
    ["settings", t("Preferences"), openPreferences],
    slow && table.isSeated && !table.state.is_over && ["bell", t("While you are away"), () => openAway(table)],
    game.extras.includes("learn") && ["help", t("How to play"), () => howToPlay(table.setup)],
    started && ["book", t("House rules"), () => openRules(context)],
    canReview(context) && ["chart", t("Review"), () => openReview(table)],
    started && ["people", t("Players and tally"), () => openPlayers(context)],
    table.isRunning && table.mayArrange && ["clock", t("Table settings"), openSettings],
    mayTakeOver(table) && ["people", t("Take over as host"), () => takeOver(table)],
    started && watching && ["eye", t("Invite spectators"), () => openInvitation(context)],
    (table.isSeated || table.isHost) && ["phone", t("Move to another device"), () => openPersonalLink(table)],
    started && ["download", t("Download the record"), () => downloadRecord(table)],
    started && game.extras.includes("sheet") && ["slate", t("Export the scores"), exportScores],
    playing && stepping_out && !table.seats[table.state.seat].stand_in && ["bot", t("Let a bot play for me"), stepOut],
    playing && paused_by === null && ["pause", t("Pause the table"), () => proposePause(table)],
    playing && ["flag", t("Stop early and settle"), () => proposeStop(table)],
  ];
}

/** @param {TableContext} context */
export function openMenu(context) {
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
  const sheet = openSheet(t("Menu"), h("div", null, lines(context).map(entry)));
}
