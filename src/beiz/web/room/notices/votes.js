// Votes on what needs the others' consent: a take-back, a pause, an early stop, a stand-in.

import { button } from "../../base/ui/controls.js";
import { confirmFirst } from "../../base/ui/dialog.js";
import { listOf, t } from "../../i18n/translate.js";

/** @typedef {import("../client/table.js").Table} Table */

/** @param {Table} table */
export const proposeTakeBack = (table) => table.tryRequest("POST", "/votes", { kind: "take-back" });

/** @param {Table} table @param {number} seat */
export const proposeStandIn = (table, seat) => table.tryRequest("POST", "/votes", { kind: "stand-in", seat });

/** @param {Table} table */
export const proposePause = (table) => table.tryRequest("POST", "/votes", { kind: "pause" });

/** @param {Table} table */
export async function proposeStop(table) {
  const text = table.state.view.previous
    ? t("The scores are settled as they stand, and the highest total wins.")
    : t("No deal is finished, so nobody wins and the game does not count.");
  const others = table.seats.filter(({ name }, seat) => name && seat !== table.state.seat);
  const isAsked = (/** @type {(typeof others)[0]} */ { online, stand_in }) => online || (table.state.table.slow && !stand_in);
  const warning = !others.every(isAsked) && [" ", t("Whoever is offline is not asked.")];
  const yes = others.some(isAsked) ? t("Ask the others") : t("Stop the game");
  if (await confirmFirst(t("Stop this game early?"), [text, warning], yes)) await table.tryRequest("POST", "/votes", { kind: "stop" });
}

/** @param {Table} table @returns {string} */
function question(table) {
  const { kind, by, seat } = table.state.table.vote;
  const name = table.nameOf(by);
  if (kind === "take-back") return t("{name} asks to take back a move.", { name });
  if (kind === "stop") return t("{name} asks to stop the game and settle.", { name });
  if (kind === "pause") return t("{name} asks for a pause.", { name });
  if (seat === table.state.seat) return t("{name} asks to let a bot play for you.", { name });
  return t("{name} asks to let a bot stand in for {absent}.", { name, absent: table.nameOf(seat) });
}

/** The open vote, with this player's part in it. @param {Table} table @returns {import("./banner.js").Notice} */
export function voteNotice(table) {
  const { id, by, seat, waiting } = table.state.table.vote;
  const answer = (/** @type {boolean} */ agree) => () => table.tryRequest("POST", `/votes/${id}`, { agree });
  if (table.isSeated && seat === table.state.seat) {
    return { text: question(table), buttons: [button(t("I'm here"), answer(false), { kind: "small primary" })] };
  }
  if (waiting.includes(table.state.seat)) {
    const buttons = [
      button(t("Refuse"), answer(false), { kind: "small" }),
      button(t("Agree"), answer(true), { kind: "small primary" }),
    ];
    return { text: question(table), buttons };
  }
  const names = listOf(waiting.map((/** @type {number} */ voter) => table.nameOf(voter)));
  if (!table.isSeated) return { text: question(table) };
  const isLastCall = waiting.length === 1 && waiting[0] === seat;
  const text = isLastCall ? t("A bot stands in unless {name} answers now.", { name: names }) : t("Waiting for {names} to agree.", { names });
  return { text, buttons: by === table.state.seat ? [button(t("Withdraw"), answer(false), { kind: "small" })] : [] };
}
