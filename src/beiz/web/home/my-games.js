// The tables at which this browser holds a seat or is the host.

import { api } from "../base/api.js";
import { iconButton } from "../base/ui/controls.js";
import { confirmFirst } from "../base/ui/dialog.js";
import { h } from "../base/dom.js";
import { forgetCredentials, saveCredentials, credentialsFor, storedCredentials } from "../room/client/credentials.js";
import { timeLeft } from "../i18n/durations.js";
import { seatName } from "../i18n/names.js";
import { listOf, locale, t } from "../i18n/translate.js";

/** @typedef {import("./new-table.js").OfferedGame} OfferedGame */

const MOST_ASKED = 100;
const SHOWN_AT_FIRST = 3;

/**
 * The summaries of docs/http.md, with any rematch that the others have begun.
 * @param {string[]} [running] These are asked for first, since a slow game may be older than all the others.
 * @returns {Promise<any[]>}
 */
export async function fetchMyGames(running = []) {
  const held = storedCredentials().filter(({ token, host }) => token || host);
  if (!held.length) return [];
  held.sort((one, other) => Number(running.includes(other.id)) - Number(running.includes(one.id)));
  const asked = held.slice(0, MOST_ASKED).map(({ id, token }) => ({ id, token }));
  const { tables } = await api("POST", "/api/summaries", { tables: asked }, { retries: 2 });
  const known = new Set(storedCredentials().map(({ id }) => id));
  const rematched = tables.filter((/** @type {any} */ table) => table.rematch && !known.has(table.rematch));
  for (const { id, rematch } of rematched) saveCredentials({ ...credentialsFor(id), id: rematch });
  return rematched.length ? fetchMyGames(running) : tables;
}

/** @param {any} table @param {OfferedGame["game"]} game */
function status(table, game) {
  if (!table.started) return t("Waiting for players");
  if (!table.is_over) return t("Deal {number}", { number: table.deals + 1 });
  if (!table.winners.length) return t("No winner");
  if (table.seat === null) return t("Finished");
  const side = game.sides(table).findIndex((seats) => seats.includes(table.seat));
  return table.winners.includes(side) ? t("Won") : t("Lost");
}

/** What the table waits for from this player, if anything. @param {any} table */
function callOf({ is_over, awaited, my_turn, my_vote }) {
  if (is_over) return null;
  if (awaited) return t("Join the rematch");
  return my_turn ? t("Your turn") : my_vote ? t("Your answer, please") : null;
}

/** @param {any} table */
const isPressing = (table) => table.slow && callOf(table) !== null;

/** Slow games that wait for this player come first, the most urgent at the top. @param {any} one @param {any} other */
function byUrgency(one, other) {
  const left = (/** @type {any} */ table) => (table.my_turn && table.clock_left) || Number.MAX_VALUE;
  return Number(isPressing(other)) - Number(isPressing(one)) || left(one) - left(other) || other.updated - one.updated;
}

/** @param {any} table */
async function forget(table) {
  const text = table.is_over
    ? t("It leaves this list. Its link still works.")
    : t("It leaves this list. Your seat waits, and your page still lists the game.");
  const agreed = await confirmFirst(t("Forget this game?"), text, t("Forget it"));
  if (agreed) forgetCredentials(table.id);
  return agreed;
}

/** @param {any} table @param {OfferedGame["game"]} game @param {() => void} redraw */
function line(table, game, redraw) {
  const others = [...table.seats.keys()].filter((seat) => seat !== table.seat && table.seats[seat].name);
  const opponents = others.length
    ? t("With {names}", { names: listOf(others.map((seat) => seatName(table.seats, seat))) })
    : table.started ? t("Against bots") : game.headline(table);
  const day = new Date(table.updated * 1000).toLocaleDateString(locale(), { day: "numeric", month: "short" });
  const left = table.my_turn && table.clock_left !== null && h("small", null, t("Time left: {time}", { time: timeLeft(table.clock_left) }));
  const call = callOf(table);
  return h(
    "li",
    { "data-key": table.id },
    h(
      "a",
      { class: "button line", href: `/t/${table.id}` },
      h("span", { class: "grow" }, game.title(), h("small", null, `${opponents} · ${day}`), left),
      h("span", { class: ["tag", call && "loud"] }, call || status(table, game)),
    ),
    iconButton("close", t("Forget this game"), async () => (await forget(table)) && redraw()),
  );
}

/** @param {string} title @param {any[]} tables @param {OfferedGame[]} games @param {() => void} redraw */
export function myGames(title, tables, games, redraw) {
  const lines = [...tables]
    .sort(byUrgency)
    .flatMap((table) => games.filter(({ name }) => name === table.game).map(({ game }) => line(table, game, redraw)));
  if (!lines.length) return null;
  const list = (/** @type {HTMLElement[]} */ some) => h("ul", { class: "bare" }, some);
  const shown = Math.max(SHOWN_AT_FIRST, tables.filter(isPressing).length);
  const older = lines.slice(shown);
  return h(
    "section",
    { class: "panel my-games", "data-key": title, "aria-label": title },
    h("h2", null, title),
    list(lines.slice(0, shown)),
    older.length > 0 && h("details", null, h("summary", null, t("Earlier games")), list(older)),
  );
}
