// A table before its game: inviting, choosing seats, adding bots.

import { button, field } from "../../base/ui/controls.js";
import { h } from "../../base/dom.js";
import { rulesSummary } from "../../rules/summary.js";
import { t, tn } from "../../i18n/translate.js";
import { hostForm, settingSentences } from "./table-settings.js";
import { invitation } from "./invitation.js";
import { levelChooser, nameBox, usualLevel } from "../client/server-info.js";
import { seatList } from "./seats.js";

/** @typedef {import("../context.js").Visit} Visit */

/** @param {string} name @param {string} title @param {...import("../../base/dom.js").Child} content */
const panel = (name, title, ...content) =>
  h("section", { class: [`lobby-${name}`, "panel stack"], "aria-label": title }, h("h2", null, title), ...content);

/** @param {Visit} visit */
function playersPanel(visit) {
  const { table, offer, levels } = visit;

  /** @param {number} [seat] */
  async function sit(seat) {
    const name = document.querySelector(".joining input");
    if (table.isSeated) await table.ask("PATCH", "/seats/me", { seat });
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
    field(t("Your name"), nameBox(offer)),
    h("button", { class: "button primary" }, t("Take a seat")),
  );
  return panel("players", t("Players"), joining, h("div", { class: "stack" }, seatList(visit, sit)), table.isHost && levelChooser(levels));
}

/** @param {Visit} visit */
function startBar({ table, levels }) {
  const free = [...table.seats.keys()].filter((seat) => !table.seats[seat].name && !table.seats[seat].bot);
  function fillWithBots() {
    const bots = Object.fromEntries(free.map((seat) => [seat, usualLevel(levels)]));
    return table.askAsHost("PATCH", "", { bots });
  }
  return h(
    "div",
    { class: "beam lobby-start" },
    h("p", { role: "status" }, tn("The game starts when {n} more seat is taken.", "The game starts when {n} more seats are taken.", free.length)),
    table.isHost && button(t("Fill with bots and start"), fillWithBots, { kind: "primary" }),
  );
}

/** @param {Visit} visit */
export function lobby(visit) {
  const { table, game } = visit;
  const inviting = panel("invite", t("Invite friends"), invitation(table));
  const rules = panel("rules", t("House rules"), rulesSummary(game, table.setup, table.isHost ? [] : settingSentences(visit)));
  const panels = table.isHost
    ? [inviting, playersPanel(visit), panel("settings", t("Table settings"), hostForm(visit)), rules]
    : [playersPanel(visit), rules, inviting];
  return h("div", { class: "lobby" }, h("div", { class: "column" }, panels), startBar(visit));
}
