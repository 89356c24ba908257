// The banner under the top bar. It shows the one thing that most needs this player's attention.

import { button } from "../../base/ui/controls.js";
import { h } from "../../base/dom.js";
import { messageText } from "../../i18n/names.js";
import { listOf, t } from "../../i18n/translate.js";
import { isAwayNew, openAway } from "../slow/loading.js";
import { proposeStandIn, voteNotice } from "./votes.js";

/** @typedef {import("../client/table.js").Table} Table */
/** @typedef {{text: string, buttons?: HTMLElement[], alarming?: boolean}} Notice */

// A reload or a short gap in the signal does not count as being away.
const OFFLINE_PATIENCE_MS = 4_000;
// Just over the server's usual wait before it allows a stand-in for somebody who is online.
const ONLINE_PATIENCE_MS = 65_000;

/** Why the page is not up to date, if it is not. @param {Table} table */
function trouble(table) {
  if (table.status === "missing") return t("This table no longer exists.");
  if (table.status === "private") return t("Only its players can follow this game.");
  if (table.status !== "offline") return null;
  if (!table.isSeated) return t("Offline. Trying to reconnect.");
  const { clock, paused_by, slow } = table.state.table;
  const clockRuns = clock && paused_by === null && table.isRunning;
  if (clockRuns && slow) return t("Offline. Trying to reconnect.");
  return clockRuns && table.hasOtherPeople ? t("Offline. Your clock runs while others are at the table.") : t("Offline. Your seat waits while we reconnect.");
}

/** @param {Table} table @returns {Notice} */
function pause(table) {
  const resume = button(t("Resume"), () => table.tryRequest("DELETE", "/pause"), { kind: "small primary" });
  return { text: t("{name} has paused the table.", { name: table.nameOf(table.state.table.paused_by) }), buttons: table.isSeated ? [resume] : [] };
}

/** @param {Table} table @returns {Notice | null} */
function absence(table) {
  const { to_act: number, seat: mine } = table.state;
  const seat = table.seats[number];
  if (!seat?.name || seat.stand_in || number === mine || !table.isSeated) return null;
  const named = { name: table.nameOf(number) };
  const away = seat.awaited ? t("{name} has not joined the rematch yet.", named) : t("{name} is offline.", named);
  const standIn = button(t("Let a bot stand in"), () => proposeStandIn(table, number), { kind: "small" });
  return { text: seat.online ? t("The table is waiting for {name}.", named) : away, buttons: table.state.table.stand_ins ? [standIn] : [] };
}

/** @param {Table} table @returns {Notice | null} */
function afterTheGame(table) {
  if (table.state.table.rematch && table.isSeated) return { text: t("There is a rematch. Your seat is ready.") };
  const helped = [...table.seats.keys()].filter((seat) => table.seats[seat].stand_in_moves || table.seats[seat].clock_moves);
  return helped.length ? { text: t("A bot made moves for {names}.", { names: listOf(helped.map((seat) => table.nameOf(seat))) }) } : null;
}

/** @param {Table} table @param {() => void} redraw @returns {Notice} */
function slowOffer(table, redraw) {
  const open = button(t("Set up"), () => openAway(table).then(redraw), { kind: "small primary" });
  return { text: t("A slow game can notify you of your turn."), buttons: [open] };
}

/** @param {Table} table @param {boolean} isOverdue @param {() => void} redraw @returns {Notice | null} */
function mostUrgent(table, isOverdue, redraw) {
  const text = trouble(table);
  if (text) return { text, alarming: true };
  if (table.state.is_over) return afterTheGame(table);
  if (table.state.table.vote) return voteNotice(table);
  if (table.state.table.paused_by !== null) return pause(table);
  if (table.seats[table.state.seat]?.stand_in) {
    const back = () => table.tryRequest("PATCH", "/seats/me", { stand_in: false });
    const buttons = [button(t("Take my seat back"), back, { kind: "small primary" })];
    return { text: t("A bot is playing for you."), buttons };
  }
  if (table.status === "polling" && table.refusal) return { text: messageText(table.refusal) };
  const { slow, stand_ins } = table.state.table;
  if (slow && table.isSeated && isAwayNew()) return slowOffer(table, redraw);
  // In a slow game, being away is no news.
  return isOverdue && (stand_ins || !slow) ? absence(table) : null;
}

/** Returns the banner's view, which keeps track of how long the table has waited for this move. @param {Table} table @param {() => void} redraw */
export function createBanner(table, redraw) {
  let [waitingFor, isOverdue, timer] = ["", false, 0];

  function watchTheWait() {
    const { version, to_act, table: { last_vote, paused_by } } = table.state;
    const isOnline = table.seats[to_act]?.online;
    // Somebody who has said that they are here gets the table's patience anew.
    const now = [version, isOnline, paused_by, isOnline && last_vote?.seat === to_act && last_vote.id].join();
    if (now === waitingFor) return;
    [waitingFor, isOverdue] = [now, false];
    clearTimeout(timer);
    timer = setTimeout(() => {
      isOverdue = true;
      redraw();
    }, isOnline ? ONLINE_PATIENCE_MS : OFFLINE_PATIENCE_MS);
  }

  return () => {
    watchTheWait();
    const notice = mostUrgent(table, isOverdue, redraw);
    // Each vote gets an element of its own, so that a screen reader reads a repeated question again.
    const attributes = { class: ["room-strip", notice?.alarming && "alarming"], "data-key": table.state.table.vote?.id };
    return h("div", { role: "alert" }, notice && h("div", attributes, h("p", null, notice.text), notice.buttons));
  };
}
