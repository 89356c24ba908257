// Changing a round's seats by hand. A tap on one name and then on another swaps them.

import { h } from "../../base/dom.js";
import { button } from "../../base/ui/controls.js";
import { t } from "../../i18n/translate.js";
import { openForm } from "../forms.js";
import { note } from "../layout.js";
import { ask, tournamentPath } from "../requests.js";
import { shownName } from "../texts.js";
import { lateArrivals } from "./tables.js";

/** @typedef {{id?: string, number?: number, seats: (string | null)[]}} Group A table, or those without one. */

/** @param {import("./tables.js").Page} page @param {import("./tables.js").Round} round */
export function changeSeats(page, round) {
  const { tournament } = page.data;
  const largest = Math.max(...tournament.seatings.map(({ players }) => players));
  /** @type {Group[]} */
  const tables = round.tables.map(({ id, number, seats }) => ({ id, number, seats: [...seats] }));
  /** @type {Group} */
  const bench = { seats: [...round.byes, ...lateArrivals(tournament, round)] };
  /** @type {{group: Group, seat: number} | null} */
  let held = null;

  /** @param {Group} group @param {number} [seat] None for a new place at the end. */
  function choose(group, seat) {
    if (held && seat === undefined) group.seats.push(...held.group.seats.splice(held.seat, 1));
    else if (held && seat !== undefined) [held.group.seats[held.seat], group.seats[seat]] = [group.seats[seat], held.group.seats[held.seat]];
    else if (seat === undefined) group.seats.push(null);
    held = held || seat === undefined ? null : { group, seat };
    bench.seats = bench.seats.filter(Boolean);
    sheet.redraw();
  }

  /** @param {string} title @param {Group} group */
  function groupView(title, group) {
    const chips = group.seats.map((member, seat) => {
      const state = { kind: "chip", "data-key": member ?? `bot ${seat}`, "aria-pressed": held?.group === group && held.seat === seat };
      return button(member ? shownName(tournament.names[member]) : t("Bot {number}", { number: seat + 1 }), () => choose(group, seat), state);
    });
    const hasRoom = group === bench ? held !== null : group.seats.length < largest;
    const place = hasRoom && held?.group !== group && button(held ? t("Move here") : t("Add a bot"), () => choose(group), { kind: "chip empty", "data-key": "place" });
    return h("div", { class: "seat-group", role: "group", "aria-label": title }, h("h3", null, title), h("div", { class: "chips" }, chips, place));
  }

  function addTable() {
    tables.push({ seats: [] });
    sheet.redraw();
  }

  const content = () => [
    note(t("Tap a name, then the name to swap with, or a free place.")),
    tables.map((table) => groupView(table.number ? t("Table {number}", { number: table.number }) : t("Another table"), table)),
    groupView(t("Without a table"), bench),
    button(t("Another table"), addTable, { icon: "plus" }),
  ];

  function save() {
    const changed = tables.filter(({ seats }, index) => String(seats) !== String(round.tables[index]?.seats ?? []));
    const body = { tables: changed.map(({ id, seats }) => ({ id, seats })), revision: round.revision };
    return page.change(ask("PATCH", `${tournamentPath(tournament.id)}/rounds/${round.number}`, body)).catch((error) => {
      // These seats are no longer the round's, so the organiser starts again from those that are.
      if (error.code === "stale") sheet.close();
      throw error;
    });
  }

  const sheet = openForm(t("Change seats"), content, t("Save"), save, tables);
}
