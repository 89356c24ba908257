// A table before its game: inviting, choosing seats, adding bots.

import { button, field } from "../../base/ui/controls.js";
import { h } from "../../base/dom.js";
import { houseRules } from "../../rules/summary.js";
import { t, tn } from "../../i18n/translate.js";
import { hostForm, settingSentences, settingsOf } from "./table-settings.js";
import { invitation } from "./invitation.js";
import { levelChooser, nameBox, usualLevel } from "../client/server-info.js";
import { part } from "../part.js";
import { seatList } from "./seats.js";

/** @param {string} title @param {...import("../../base/dom.js").Child} content */
const panel = (title, ...content) =>
  h("section", { class: "panel stack", "aria-label": title }, h("h2", null, title), ...content);

/** @param {import("../context.js").Visit} visit @returns {import("../context.js").Piece} */
export function lobby(visit) {
  const { table, offer, levels } = visit;
  const freeSeats = () => [...table.seats.keys()].filter((n) => !table.seats[n].name && !table.seats[n].bot);

  const name = nameBox(offer);
  const joining = h(
    "form",
    { class: "joining" },
    field(t("Your name"), name),
    h("button", { class: "button primary" }, t("Take a seat")),
  );
  joining.addEventListener("submit", (event) => {
    event.preventDefault();
    void sit();
  });

  /** @param {number} [seat] */
  async function sit(seat) {
    if (table.isSeated) await table.ask("PATCH", "/seats/me", { seat });
    else if (joining.reportValidity()) await table.join(name.value.trim(), seat);
  }

  function fillWithBots() {
    const bots = Object.fromEntries(freeSeats().map((seat) => [seat, usualLevel(levels)]));
    return table.askAsHost("PATCH", "", { bots });
  }

  function rules() {
    const place = h("div");
    void houseRules(table.setup, table.isHost ? [] : settingSentences(visit)).then((words) => place.append(words));
    return place;
  }

  const waiting = h("p", { role: "status" });
  const [seats, settings, words] = [h("div", { class: "stack" }), h("div", { class: "stack" }), h("div")];
  const parts = [
    part(waiting, () => freeSeats().length, () =>
      tn("The game starts when {n} more seat is taken.", "The game starts when {n} more seats are taken.", freeSeats().length),
    ),
    part(seats, () => [table.seats, table.state.seat, table.setbacks], () => seatList(visit, sit)),
    part(settings, () => settingsOf(table), () => hostForm(visit)),
    part(words, () => table.isHost || settingsOf(table), rules),
  ];

  const inviting = panel(t("Invite friends"), invitation(table));
  const players = panel(t("Players"), joining, seats, table.isHost && levelChooser(levels));
  const start = table.isHost && button(t("Fill with bots and start"), fillWithBots, { kind: "primary" });
  const house = panel(t("House rules"), words);
  players.classList.add("lobby-players");
  const panels = table.isHost
    ? [inviting, players, panel(t("Table settings"), settings), house]
    : [players, house, inviting];
  const page = h("div", { class: "column" }, panels);
  return {
    element: h("div", { class: "lobby" }, page, h("div", { class: "beam lobby-start" }, waiting, start)),
    update() {
      joining.hidden = table.isSeated;
      for (const update of parts) update();
    },
  };
}
