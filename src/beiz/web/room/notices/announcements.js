// Toasts and screen-reader messages about votes, arrivals, hints and substitute bots.

import { announce, toast } from "../../base/ui/notices.js";
import { levelName } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";

/** @typedef {import("../client/table.js").Seat} Seat */

/** @param {import("../client/table.js").Table} table */
function outcome(table) {
  const { kind, by, seat, outcome: how } = table.state.table.last_vote;
  if (how === "refused") return t("The request was not agreed.");
  if (how === "lapsed") return t("The request has lapsed.");
  if (kind === "stop") return t("The game was stopped early.");
  if (kind === "take-back") return t("The move by {name} was taken back.", { name: table.nameOf(by) });
  return t("A bot now plays for {name}.", { name: table.nameOf(seat) });
}

/** @param {Seat} was @param {Seat} seat another person's */
function reportSeat(was, { name, hints, online }) {
  if (name !== was.name) return announce(t("{name} is at the table.", { name }));
  if (hints > was.hints) toast(t("{name} took a hint.", { name }));
  if (online !== was.online) {
    announce(online ? t("{name} is at the table.", { name }) : t("{name} is offline.", { name }));
  }
}

/** @param {import("../client/table.js").Table} table */
export function announceChanges(table) {
  let before = table.state.table;
  let toldOfSubstitute = false;
  table.watch(() => {
    if (table.state.table.last_vote?.id !== before.last_vote?.id) toast(outcome(table));
    for (const [number, seat] of table.seats.entries()) {
      if (seat.name && number !== table.state.seat) reportSeat(before.seats[number], seat);
      if (seat.bot && seat.substitute && !toldOfSubstitute) {
        const levels = { level: levelName(seat.bot), substitute: levelName(seat.substitute) };
        toast(t("The {level} bot is not ready yet, so {substitute} moves for now.", levels));
        toldOfSubstitute = true;
      }
    }
    before = table.state.table;
  });
}
