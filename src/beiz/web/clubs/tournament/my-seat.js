// Where this phone's member sits next.

import { h } from "../../base/dom.js";
import { listOf, t } from "../../i18n/translate.js";
import { action } from "../layout.js";
import { goOnline } from "./online.js";
import { cardLink } from "./printing.js";
import { hasBots, isPlayingOnline, namesAt } from "./tables.js";

/** @typedef {import("./tables.js").Page} Page */

/** @param {Page} page @param {number} round @param {import("./tables.js").RoundTable} table */
function seatCard({ data }, round, table) {
  const { tournament } = data;
  const own = table.seats.indexOf(tournament.me.member);
  const names = namesAt(tournament, table);
  const partners = names.filter((_, seat) => seat !== own && seat % table.sides === own % table.sides);
  const opponents = names.filter((_, seat) => seat % table.sides !== own % table.sides);
  async function keepSlate() {
    location.assign(`/slate/${new URL((await cardLink(data, round, table)).url).hash}&member`);
  }
  return h(
    "section",
    { class: "chalkboard my-seat", "data-key": table.id, "aria-label": t("Your seat in round {round}", { round }) },
    h("small", null, t("Your seat in round {round}", { round })),
    h("h2", null, t("Table {number}", { number: table.number })),
    partners.length > 0 && h("p", null, t("With {names}", { names: listOf(partners) })),
    h("p", null, t("Against {names}", { names: listOf(opponents) })),
    isPlayingOnline(table)
      ? action(t("Take your seat online"), () => goOnline(tournament, table), { kind: "primary", icon: "cards" })
      : !hasBots(table) && action(t("Keep the slate"), keepSlate, { icon: "slate" }),
  );
}

/** Every table since the member's last result, the newest first: rounds can be drawn ahead, and totals typed late. @param {Page} page */
export function mySeats(page) {
  const { rounds, members, finished, me: { member } } = page.data.tournament;
  if (!member || finished) return null;
  const own = rounds.map(({ tables }) => tables.find(({ seats }) => seats.includes(member)));
  const played = own.findLastIndex((table) => table?.has_result);
  const cards = own.flatMap((table, index) => (table && index > played ? [seatCard(page, index + 1, table)] : [])).reverse();
  const message = (/** @type {string} */ text) => h("p", { class: "chalkboard my-seat" }, text);
  if (rounds.at(-1)?.byes.includes(member)) cards.unshift(message(t("You sit out round {round}.", { round: rounds.length })));
  if (!cards.length) cards.push(message(members.includes(member) ? t("Your table shows here after the next draw.") : t("You are not ticked as here. Tell an organiser.")));
  return h("div", { class: "stack", "aria-live": "polite" }, cards);
}

/** Has a member's browser store the slate page now, so that a table's card opens without a signal later. @param {Page} page */
export function storeSlatePage({ data }) {
  if (data.tournament.me.member) navigator.serviceWorker?.register("/slate/worker.js", { updateViaCache: "none" }).catch(() => {});
}
