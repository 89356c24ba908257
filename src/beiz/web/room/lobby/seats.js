// The list of seats with its buttons, for the lobby and for the table's menu.

import { button, iconButton, select } from "../../base/ui/controls.js";
import { askText, confirmFirst } from "../../base/ui/dialog.js";
import { h } from "../../base/dom.js";
import { icon } from "../../base/ui/icons.js";
import { prefer } from "../../base/preferences.js";
import { levelName } from "../../i18n/names.js";
import { t, tn } from "../../i18n/translate.js";
import { levelOptions, defaultLevel } from "../client/server-info.js";
import { giveNewLink, mayTakeOver, takeOver } from "../hosting.js";
import { proposeStandIn } from "../notices/votes.js";

/** @typedef {import("../context.js").TableContext} TableContext */

/** @param {TableContext} context */
async function rename({ table, serverInfo }) {
  const box = { value: table.nameOf(table.state.seat), limit: serverInfo.limits.name_length };
  const name = await askText(t("Change your name"), t("Your name"), box);
  if (name && (await table.tryRequest("PATCH", "/seats/me", { name }))) prefer({ name });
}

/** @param {TableContext} context @param {number} number */
async function freeSeat({ table }, number) {
  const name = table.nameOf(number);
  const text = t("{name} loses the seat, and can watch or sit down again.", { name });
  if (!table.seats[number].name || (await confirmFirst(t("Free this seat?"), text, t("Free the seat")))) {
    await table.tryAsHost("DELETE", `/seats/${number}`);
  }
}

/** @param {TableContext} context @param {number} number */
function status({ table }, number) {
  const { name, bot, online, stand_in, hints, substitute, awaited, new_links, stand_in_moves, clock_moves } = table.seats[number];
  const botMoves = stand_in_moves + clock_moves;
  return [
    number === table.state.seat && t("You"),
    number === table.state.table.host && t("Host"),
    bot && t("Bot: {level}", { level: levelName(bot) }),
    substitute && t("Last move by {level}", { level: levelName(substitute) }),
    name && !online && (awaited ? t("Not joined yet") : t("Offline")),
    stand_in && t("A bot stands in"),
    hints > 0 && tn("{n} hint", "{n} hints", hints),
    botMoves > 0 && tn("{n} move by a bot", "{n} moves by a bot", botMoves),
    new_links > 0 && t("Got a new link"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {TableContext} context @param {number} number @param {((seat: number) => unknown) | undefined} sit */
function actions(context, number, sit) {
  const { table, levels } = context;
  const seat = table.seats[number];
  const named = { name: table.nameOf(number) };
  const seating = !table.state.table.started;
  const setBot = (/** @type {string} */ level) => table.tryAsHost("PATCH", "", { bots: { [number]: level } });
  const small = (/** @type {string} */ name) => ({ kind: "small", "data-key": `${name} ${number}` });
  if (number === table.state.seat) {
    return [
      iconButton("edit", t("Change your name"), () => rename(context)),
      seating && !table.state.table.fixed && iconButton("close", t("Leave the seat"), () => table.leave()),
    ];
  }
  if (!seat.name && !seat.bot) {
    return [
      button(t("Sit here"), () => sit?.(number), small("sit")),
      table.mayArrange && iconButton("bot", t("Put a bot on seat {number}", { number: number + 1 }), () => setBot(defaultLevel(levels))),
    ];
  }
  const mayStandIn = table.isRunning && table.isSeated && table.state.table.stand_ins && !seat.online && !seat.stand_in;
  const mayRelink = table.isHost && !table.state.is_over && !seat.online && !seat.bot;
  return [
    seat.bot && !seat.name && table.mayArrange && !table.state.is_over &&
      select(t("Level of {name}", named), levelOptions(levels), seat.bot, setBot),
    mayRelink && iconButton("link", t("New link for {name}", named), () => giveNewLink(table, number)),
    seating && table.mayArrange && iconButton("close", t("Free the seat of {name}", named), () => freeSeat(context, number)),
    mayStandIn && button(t("Let a bot stand in"), () => proposeStandIn(table, number), small("stand-in")),
  ];
}

/** What the seats do not say of the host: that it is somebody without one, or somebody who is gone. @param {TableContext} context */
export function hostNote({ table }) {
  if (mayTakeOver(table)) {
    return h("div", { class: "setting" }, t("The host is offline."), button(t("Take over as host"), () => takeOver(table), { kind: "small" }));
  }
  const { host, host_gone, fixed } = table.state.table;
  if (host !== null || fixed || (table.isHost && table.isSeated) || table.state.is_over) return null;
  return h("small", null, table.isHost ? t("You are the host.") : host_gone ? t("The host is offline.") : t("The host has no seat."));
}

/** @param {TableContext} context @param {(seat: number) => unknown} [sit] takes a free seat */
export function seatList(context, sit) {
  const { table, game } = context;
  /** @param {number} number */
  function line(number) {
    const { name, bot, online } = table.seats[number];
    const kind = name ? (online ? "here" : "away") : bot ? "bot" : "free";
    const face = bot ? icon("bot") : name ? [...name][0].toUpperCase() : number + 1;
    return h(
      "li",
      { class: ["chair", `chair-${kind}`], "data-seat": number },
      h("span", { class: "chair-face", "aria-hidden": true }, face),
      h(
        "span",
        { class: "grow" },
        h("bdi", null, kind === "free" ? t("Free seat") : table.nameOf(number)),
        h("small", null, status(context, number)),
      ),
      actions(context, number, sit),
    );
  }
  const list = (/** @type {number[]} */ seats) => h("ul", { class: "bare" }, seats.map(line));
  const sides = game.sides(table.setup);
  if (sides.length === table.seats.length) return list(sides.flat());
  return sides.map((seats, side) =>
    h("div", { class: "team" }, h("h3", null, t("Team {number}", { number: side + 1 })), list(seats)),
  );
}
