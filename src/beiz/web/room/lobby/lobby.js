// A table before its game: inviting, choosing seats, adding bots.

import { button, field } from "../../base/ui/controls.js";
import { h } from "../../base/dom.js";
import { rulesSummary } from "../../rules/summary.js";
import { t, tn } from "../../i18n/translate.js";
import { hostForm, settingSentences } from "./table-settings.js";
import { invitation } from "./invitation.js";
import { levelChooser, nameBox, defaultLevel } from "../client/server-info.js";
import { hostNote, seatList } from "./seats.js";

/** @typedef {import("../context.js").TableContext} TableContext */

/** @param {string} name @param {string} title @param {...import("../../base/dom.js").Child} content */
const panel = (name, title, ...content) =>
  h("section", { class: [`lobby-${name}`, "panel stack"], "aria-label": title }, h("h2", null, title), ...content);

/** @param {TableContext} context */
function playersPanel(context) {
  const { table, serverInfo, levels } = context;

  /** @param {number} [seat] */
  async function sit(seat) {
    const name = document.querySelector(".joining input");
    if (table.isSeated) await table.tryRequest("PATCH", "/seats/me", { seat });
    else if (name instanceof HTMLInputElement && name.reportValidity()) await table.join(name.value.trim(), seat);
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    void sit();
  }

  const joining = h(
    "form",
    { class: "joining", hidden: table.isSeated, onsubmit },
    field(t("Your name"), nameBox(serverInfo)),
    h("button", { class: "button primary" }, t("Take a seat")),
  );
  const seats = h("div", { class: "stack" }, hostNote(context), seatList(context, sit));
  return panel("players", t("Players"), joining, seats, table.mayArrange && levelChooser(levels));
}

/** @param {TableContext} context */
function startBar({ table, levels }) {
  const free = [...table.seats.keys()].filter((seat) => !table.seats[seat].name && !table.seats[seat].bot);
  function fillWithBots() {
    const bots = Object.fromEntries(free.map((seat) => [seat, defaultLevel(levels)]));
    return table.tryAsHost("PATCH", "", { bots });
  }
  return h(
    "div",
    { class: "beam lobby-start" },
    h("p", { role: "status" }, tn("The game starts when {n} more seat is taken.", "The game starts when {n} more seats are taken.", free.length)),
    table.mayArrange && button(t("Fill with bots and start"), fillWithBots, { kind: "primary" }),
  );
}

/** @param {TableContext} context */
export function lobby(context) {
  const { table, game } = context;
  const inviting = panel("invite", t("Invite friends"), invitation(table));
  const rules = panel("rules", t("House rules"), rulesSummary(game, table.setup, table.mayArrange ? [] : settingSentences(context)));
  const panels = table.mayArrange
    ? [inviting, playersPanel(context), panel("settings", t("Table settings"), hostForm(context)), rules]
    : [playersPanel(context), rules, inviting];
  return h("div", { class: "lobby" }, h("div", { class: "column" }, panels), startBar(context));
}
