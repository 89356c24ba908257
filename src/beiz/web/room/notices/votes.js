// Votes on what needs everybody's consent: a take-back, an early stop, a stand-in.

import { button } from "../../base/ui/controls.js";
import { confirmFirst } from "../../base/ui/dialog.js";
import { listOf, t } from "../../i18n/translate.js";

/** @typedef {import("../client/table.js").Table} Table */

/** @param {Table} table */
export const proposeTakeBack = (table) => table.tryRequest("POST", "/votes", { kind: "take-back" });

/** @param {Table} table @param {number} seat */
export const proposeStandIn = (table, seat) => table.tryRequest("POST", "/votes", { kind: "stand-in", seat });

/** @param {Table} table */
export async function proposeStop(table) {
  const text = t("The scores are settled as they stand, and the highest total wins.");
  const yes = table.hasOtherPeople ? t("Ask the others") : t("Stop the game");
  if (await confirmFirst(t("Stop this game early?"), text, yes)) await table.tryRequest("POST", "/votes", { kind: "stop" });
}

/** @param {Table} table @returns {string} */
function question(table) {
  const { kind, by, seat } = table.state.table.vote;
  const name = table.nameOf(by);
  if (kind === "take-back") return t("{name} asks to take back a move.", { name });
  if (kind === "stop") return t("{name} asks to stop the game and settle.", { name });
  return t("{name} asks to let a bot stand in for {absent}.", { name, absent: table.nameOf(seat) });
}

/** The open vote, with this player's part in it. @param {Table} table @returns {import("./banner.js").Notice} */
export function voteNotice(table) {
  const { id, by, waiting } = table.state.table.vote;
  const answer = (/** @type {boolean} */ agree) => () => table.tryRequest("POST", `/votes/${id}`, { agree });
  if (waiting.includes(table.state.seat)) {
    const buttons = [
      button(t("Refuse"), answer(false), { kind: "small" }),
      button(t("Agree"), answer(true), { kind: "small primary" }),
    ];
    return { text: question(table), buttons };
  }
  const names = listOf(waiting.map((/** @type {number} */ seat) => table.nameOf(seat)));
  if (by !== table.state.seat) return { text: question(table) };
  const buttons = [button(t("Withdraw"), answer(false), { kind: "small" })];
  return { text: t("Waiting for {names} to agree.", { names }), buttons };
}
