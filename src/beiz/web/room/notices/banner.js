// The banner under the top bar. It shows the one thing that most needs this player's attention.

import { button } from "../../base/ui/controls.js";
import { h } from "../../base/dom.js";
import { messageText } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";
import { proposeStandIn, voteNotice } from "./votes.js";

/** @typedef {import("../client/table.js").Table} Table */
/** @typedef {{text: string, buttons?: HTMLElement[], alarming?: boolean}} Notice */

// A reload or a short gap in the signal does not count as being away.
const OFFLINE_PATIENCE_MS = 4_000;
// Just over the server's usual wait before it allows a stand-in for somebody who is online.
const ONLINE_PATIENCE_MS = 65_000;

/** @param {Table} table @param {number} waited milliseconds @returns {Notice | null} */
function absence(table, waited) {
  const { to_act: number, seat: mine } = table.state;
  const seat = table.seats[number];
  if (!seat?.name || seat.stand_in || number === mine || !table.isSeated) return null;
  if (waited < (seat.online ? ONLINE_PATIENCE_MS : OFFLINE_PATIENCE_MS)) return null;
  const { name } = seat;
  return {
    text: seat.online ? t("The table is waiting for {name}.", { name }) : t("{name} is offline.", { name }),
    buttons: [button(t("Let a bot stand in"), () => proposeStandIn(table, number), { kind: "small" })],
  };
}

/** @param {Table} table @param {number} waited @returns {Notice | null} */
function mostUrgent(table, waited) {
  if (table.status === "missing") return { text: t("This table no longer exists."), alarming: true };
  if (table.status === "offline") return { text: t("Offline. Your seat waits while we reconnect."), alarming: true };
  if (table.state.table.vote) return voteNotice(table);
  if (table.isRunning && table.seats[table.state.seat]?.stand_in) {
    const back = () => table.tryRequest("PATCH", "/seats/me", { stand_in: false });
    const buttons = [button(t("Take my seat back"), back, { kind: "small primary" })];
    return { text: t("A bot is playing for you."), buttons };
  }
  if (table.status === "polling" && table.refusal) return { text: messageText(table.refusal) };
  return absence(table, waited);
}

/** Returns the banner's view, which keeps track of how long the table has waited for this move. @param {Table} table */
export function createBanner(table) {
  let wait = { on: "", since: 0 };
  return () => {
    const on = `${table.state.version} ${table.seats[table.state.to_act]?.online}`;
    if (on !== wait.on) wait = { on, since: Date.now() };
    const notice = mostUrgent(table, Date.now() - wait.since);
    // Each vote gets an element of its own, so that a screen reader reads a repeated question again.
    const attributes = { class: ["room-strip", notice?.alarming && "alarming"], "data-key": table.state.table.vote?.id };
    return h("div", { role: "alert" }, notice && h("div", attributes, h("p", null, notice.text), notice.buttons));
  };
}
