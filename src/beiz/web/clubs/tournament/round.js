// One round: its tables, who sits out, and the organiser's tools.

import { h } from "../../base/dom.js";
import { button, choice, segments } from "../../base/ui/controls.js";
import { confirmFirst } from "../../base/ui/dialog.js";
import { icon } from "../../base/ui/icons.js";
import { listOf, t } from "../../i18n/translate.js";
import { action, note, tag } from "../layout.js";
import { verdictTags } from "../rankings/reports.js";
import { ask, tournamentPath } from "../requests.js";
import { nameText, score, sideNames } from "../texts.js";
import { offerDuplicate } from "./online.js";
import { printEmptySlates, printTableCards } from "./printing.js";
import { changeSeats } from "./seating.js";
import { openTable } from "./table-dialog.js";
import { isPlayingOnline, lateArrivals, namesAt } from "./tables.js";

/** @typedef {import("./tables.js").Page} Page @typedef {import("./tables.js").Round} Round */

const MOST_SEGMENTS = 7;

/** @param {import("./tables.js").Tournament} tournament @param {import("./tables.js").RoundTable} table */
const sideLines = (tournament, table) =>
  sideNames(namesAt(tournament, table), table.sides).map((name, side) =>
    h("span", { class: "side" }, h("span", { class: "grow" }, h("bdi", null, name)), table.totals && h("strong", null, score(table.totals[side]))),
  );

/** @param {Page} page @param {Round} round @param {import("./tables.js").RoundTable} table */
function tableTile(page, round, table) {
  const { tournament } = page.data;
  const isMine = tournament.me.member !== null && table.seats.includes(tournament.me.member);
  const head = h(
    "span",
    { class: "tile-head" },
    h("strong", { class: "grow" }, t("Table {number}", { number: table.number })),
    isMine && tag(t("You")),
    isPlayingOnline(table) && tag(t("Online")),
    verdictTags(table),
    icon(table.has_result ? "check" : "next"),
  );
  const options = { kind: `table-tile ${table.has_result ? "done" : ""}`, "data-key": table.id };
  return button([head, sideLines(tournament, table)], () => openTable(page, round.number, table), options);
}

/** @param {Page} page @param {Round} round */
function tools(page, round) {
  const { id, rounds } = page.data.tournament;
  const { number } = round;
  async function withdraw() {
    const title = t("Withdraw round {number}", { number });
    if (!(await confirmFirst(title, t("Its table cards stop working, and you can draw again."), t("Withdraw")))) return;
    await page.change(ask("DELETE", `${tournamentPath(id)}/rounds/${number}`));
  }
  const isUnplayed = round.tables.every(({ has_result, online }) => !has_result && !online);
  return h(
    "div",
    { class: "panel tools" },
    isUnplayed && round.tables.length > 1 && action(t("Play online, all with the same cards"), () => offerDuplicate(page, round), { kind: "line", icon: "cards" }),
    action(t("Change seats"), () => changeSeats(page, round), { kind: "line", icon: "people" }),
    action(t("Print table cards"), () => printTableCards(page.data, round), { kind: "line", icon: "print" }),
    action(t("Print empty slates"), () => printEmptySlates(page.data, round), { kind: "line", icon: "slate" }),
    isUnplayed && number === rounds.length && action(t("Withdraw round {number}", { number }), withdraw, { kind: "line", icon: "undo" }),
  );
}

/** @param {Page} page @param {Round | undefined} round @param {(number: number) => void} turnTo */
export function roundView(page, round, turnTo) {
  const { tournament } = page.data;
  const { rounds, names, me, finished } = tournament;
  if (!round) return note(t("No round has been drawn yet."));
  const named = (/** @type {string[]} */ members) => ({ names: listOf(members.map((member) => nameText(names[member]))) });
  const late = finished ? [] : lateArrivals(tournament, round);
  /** @type {[number, string][]} */
  const numbers = rounds.map(({ number }) => [number, String(number)]);
  const chooser = rounds.length > MOST_SEGMENTS ? choice : segments;
  return [
    rounds.length > 1 ? chooser(t("Round"), numbers, round.number, turnTo) : h("h2", null, t("Round {number}", { number: 1 })),
    round.duplicate && note(t("Every table gets the same deals, and each side is ranked against those who held its cards.")),
    round.tables.some(({ sealed }) => sealed) && note(t("Cards and totals stay hidden until every table has finished.")),
    me.organiser && !round.duplicate && !round.tables.some(({ totals }) => totals) && note(t("Tap a table to type its totals, show its slate's QR code, or open it online.")),
    h("div", { class: "table-tiles" }, round.tables.map((table) => tableTile(page, round, table))),
    round.byes.length > 0 && h("p", null, t("Sitting out: {names}", named(round.byes))),
    late.length > 0 && h("p", null, t("Waiting for the next round: {names}", named(late))),
    h("small", null, t("Drawn by {name}", { name: nameText(round.by) })),
    me.organiser && tools(page, round),
  ];
}
