// Toasts and screen-reader messages about votes, arrivals, the host, hints, and moves by the clock or a substitute bot.

import { announce, toast } from "../../base/ui/notices.js";
import { levelName } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";

/** @typedef {import("../client/table.js").Seat} Seat */

/** @param {import("../client/table.js").Table} table */
function outcome(table) {
  const { kind, by, seat, outcome: how } = table.state.table.last_vote;
  if (kind === "stand-in" && how !== "agreed") return t("{name} keeps the seat.", { name: table.nameOf(seat) });
  if (how === "refused") return t("The request was not agreed.");
  if (how === "lapsed") return t("The request has lapsed.");
  if (kind === "stop") return t("The game was stopped early.");
  if (kind === "pause") return null; // the banner says so
  if (kind === "take-back") return t("The move by {name} was taken back.", { name: table.nameOf(by) });
  return t("A bot now plays for {name}.", { name: table.nameOf(seat) });
}

/** @param {Seat} was @param {Seat} seat another person's @param {string} name */
function reportSeat(was, seat, name) {
  const { hints, online, clock_moves, new_links } = seat;
  if (seat.name !== was.name) return announce(t("{name} is at the table.", { name }));
  if (clock_moves > was.clock_moves) toast(t("Time ran out, so a bot moved for {name}.", { name }));
  if (new_links > was.new_links) toast(t("The host has made a new link for {name}.", { name }));
  if (hints > was.hints) toast(t("{name} took a hint.", { name }));
  if (online !== was.online) {
    announce(online ? t("{name} is at the table.", { name }) : t("{name} is offline.", { name }));
  }
}

/** @param {import("../client/table.js").Table} table @param {any} before the shared part of the last state */
function reportTable(table, before) {
  const { last_vote, host, paused_by } = table.state.table;
  const ended = last_vote?.id !== before.last_vote?.id && outcome(table);
  if (ended) toast(ended);
  // A host who merely sits down, or changes seats, has replaced nobody.
  const hasReplaced = before.host_gone || table.seats[before.host]?.name;
  if (host !== null && host !== before.host && hasReplaced) toast(t("{name} is now the host.", { name: table.nameOf(host) }));
  if (paused_by === null && before.paused_by !== null && table.isRunning) toast(t("The game goes on."));
  const mine = table.state.seat;
  if (table.isSeated && table.seats[mine].clock_moves > before.seats[mine].clock_moves) toast(t("Your time ran out, so a bot moved for you."));
}

/** @param {import("../client/table.js").Table} table */
export function announceChanges(table) {
  let before = table.state.table;
  let toldOfSubstitute = false;
  table.watch(() => {
    reportTable(table, before);
    for (const [number, seat] of table.seats.entries()) {
      if (seat.name && number !== table.state.seat) reportSeat(before.seats[number], seat, table.nameOf(number));
      if (seat.bot && seat.substitute && !toldOfSubstitute) {
        const levels = { level: levelName(seat.bot), substitute: levelName(seat.substitute) };
        toast(t("The {level} bot is not ready yet, so {substitute} moves for now.", levels));
        toldOfSubstitute = true;
      }
    }
    before = table.state.table;
  });
}
