// An evening: who played by which rules, and an append-only list of entries.
// All scores are computed from the entries. docs/slate.md describes the format.

import { randomId } from "../../base/device.js";
import { sideName } from "../../i18n/names.js";
import { locale, t } from "../../i18n/translate.js";
import { gameOf, games, site } from "../plugins.js";
import { columnLabels } from "./labels.js";
import { invalid, readChoice, readId, readInteger, readList, readObject } from "./validation.js";

/**
 * @typedef {{game: string, players: number, rules: any}} Setup
 * @typedef {{kind: string} & Record<string, any>} Entry
 * @typedef {{id: string, started: number, renamed: number, aside: boolean}} Identity
 * @typedef {Setup & Identity & {format: number, names: string[], first_dealer: number, entries: Entry[]}} Evening
 * @typedef {object} Score
 * @property {string} unit "marks", "points", "games" or "chips".
 * @property {number[]} totals By side.
 * @property {number[]} exactTotals What decides the winner: the totals before any rounding.
 * @property {boolean} isComplete Whether every deal has been played.
 * @property {boolean} isSettled False while the totals wait for an answer, such as a cut.
 */

/**
 * @typedef {object} Context
 * @property {Evening} evening
 * @property {string[]} names By seat, shortened where the screen needs it.
 * @property {string[]} sides A name for each column.
 * @property {string[]} labels By seat, for narrow places: they differ within their first letters.
 * @property {string[]} headings By side: the labels, or on paper the whole names.
 * @property {((entry: Entry) => EveningState | null) | null} write Appends an entry and returns the new state. Null if read-only.
 * @property {boolean} server Whether a card room serves this page.
 * @property {boolean} [forPrint]
 * @typedef {ReturnType<typeof replay> & Context} EveningState What a game's slate view is drawn from.
 */

export const FORMAT = 2;
const MAX_TIME = 10 ** 13 - 1;
const MAX_NAME_LENGTH = 100;
export const MAX_ENTRIES = 5000;

/** @param {unknown} format */
export function checkFormat(format) {
  if (readInteger("format", format, 1, Infinity) > FORMAT) {
    throw new Error(t("This comes from a newer release of Beiz. Upgrade Beiz to open it."));
  }
}

/** @param {Setup} setup @param {unknown} given @returns {Entry} */
function readEntry(setup, given) {
  const entry = readObject("entries", given);
  if (["undo", "redo", "end", "resume"].includes(entry.kind)) return { kind: entry.kind };
  if (entry.kind === "next") return { kind: "next", slate: readId("slate", entry.slate), evening: readId("evening", entry.evening) };
  if (entry.kind === "dealer") return { kind: "dealer", seat: readInteger("seat", entry.seat, 0, setup.players - 1) };
  return gameOf(setup).model.readEntry(setup, entry);
}

/** @param {unknown} name */
function readName(name) {
  if (typeof name === "string" && name.trim() && name.length <= MAX_NAME_LENGTH) return name;
  throw invalid("names");
}

/** Format 1 had no identity, and gets one from fields that never change. @param {Record<string, any>} evening */
export const identityOf = ({ format, id, game, players, started }) => (format === 1 ? `${game}-${players}-${started}` : id);

/** Validates an evening from a file, storage or the server, and throws an error that names the fault. @param {unknown} given @returns {Evening} */
export function readEvening(given) {
  const evening = readObject("evening", given);
  checkFormat(evening.format);
  const game = readChoice("game", evening.game, [...games.keys()]);
  const { rules: reader, catalogue } = gameOf({ game });
  const { players, rules } = reader.complete(catalogue, {
    players: readChoice("players", evening.players, catalogue.players),
    rules: readObject("rules", evening.rules),
  });
  const started = readInteger("started", evening.started, 0, MAX_TIME);
  return {
    format: FORMAT,
    id: readId("id", identityOf(evening)),
    game,
    players,
    rules,
    names: readList("names", evening.names, players, players).map(readName),
    first_dealer: readInteger("first_dealer", evening.first_dealer, 0, players - 1),
    started,
    renamed: readInteger("renamed", evening.renamed ?? 0, 0, MAX_TIME),
    aside: readChoice("aside", evening.aside ?? false, [false, true]),
    entries: readList("entries", evening.entries, 0, MAX_ENTRIES).map((entry, index) => {
      try {
        return readEntry({ game, players, rules }, entry);
      } catch (error) {
        const cause = /** @type {Error} */ (error).message;
        throw new Error(t("Entry {number}: {cause}", { number: index + 1, cause }), { cause: error });
      }
    }),
  };
}

/** @param {Setup} setup @param {string[]} names @param {number} first_dealer @returns {Evening} */
export function newEvening({ game, players, rules }, names, first_dealer) {
  return { format: FORMAT, id: randomId(), game, players, rules, names, first_dealer, started: Date.now(), renamed: 0, aside: false, entries: [] };
}

/** Another device's clock may be ahead, so the time of renaming always grows. @param {Evening} evening @param {string[]} names @returns {Evening} */
export const withNames = (evening, names) =>
  String(names) === String(evening.names) ? evening : { ...evening, names, renamed: Math.min(Math.max(Date.now(), evening.renamed + 1), MAX_TIME) };

/** The entry that names the shared slate of the game after this one. @param {Evening} evening */
export const nextGame = ({ entries }) => entries.findLast((entry) => entry.kind === "next");

/** @param {{started: number}} evening */
export const dateOf = ({ started }) => new Date(started).toLocaleDateString(locale(), { dateStyle: "medium" });

/** The entries in force, and those that can be redone, the latest last. @param {Entry[]} entries */
export function applyUndos(entries) {
  /** @type {Entry[][]} */
  const [inForce, undone] = [[], []];
  for (const entry of entries) {
    if (entry.kind === "undo") undone.push(...inForce.splice(-1));
    else if (entry.kind === "redo") inForce.push(...undone.splice(-1));
    else if (entry.kind !== "next") {
      inForce.push(entry);
      undone.length = 0;
    }
  }
  return { inForce, undone };
}

/** Computes the standing, the dealer and the winners from the entries. @param {Evening} evening */
export function replay(evening) {
  const { model } = gameOf(evening);
  const { inForce, undone } = applyUndos(evening.entries);
  const standing = model.emptyStanding(evening);
  let firstDealer = evening.first_dealer;
  let ended = false;
  for (const entry of inForce) {
    if (entry.kind === "dealer") firstDealer = entry.seat - model.dealsPlayed(standing);
    else if (["end", "resume"].includes(entry.kind)) ended = entry.kind === "end";
    else model.applyEntry(evening, standing, entry);
  }
  const { unit, totals, exactTotals, isComplete, isSettled } = model.score(evening, standing);
  const deals = model.dealsPlayed(standing);
  const isOver = (isComplete || ended) && isSettled;
  const leaders = [...exactTotals.keys()].filter((side) => exactTotals[side] === Math.max(...exactTotals));
  return {
    standing,
    deals,
    dealer: (((firstDealer + deals) % evening.players) + evening.players) % evening.players,
    unit,
    totals,
    isEndedEarly: ended && !isComplete,
    isOver,
    winners: isOver ? leaders : [],
    toUndo: inForce.at(-1),
    toRedo: undone.at(-1),
  };
}

/** A name for each column: a player's, or a team's. @param {Setup} setup @param {string[]} names By seat. */
const sideNames = (setup, names) => gameOf(setup).rules.sides(setup).map((seats) => sideName(seats.map((seat) => names[seat])));

/** A name for each seat. A team's name of the form "A & B" is split. @param {number} players @param {string[]} names By side. */
export function seatNames(players, names) {
  return Array.from({ length: players }, (_, seat) => {
    const name = names[seat % names.length];
    const members = name.split(" & ");
    const splits = members.length * names.length === players && members.every((member) => member.trim());
    return splits ? members[Math.floor(seat / names.length)] : name;
  });
}

/**
 * An evening's state without `write`, for followers, lists and printing.
 * @param {Evening} evening @returns {EveningState}
 */
export const readOnlyState = (evening, names = evening.names) => ({
  ...replay(evening),
  evening,
  names,
  sides: sideNames(evening, names),
  labels: columnLabels(names),
  headings: sideNames(evening, columnLabels(names)),
  write: null,
  server: site.server,
});

/** An entry in words. @param {EveningState} state @param {Entry} entry */
export function describe(state, entry) {
  if (entry.kind === "dealer") return t("{name} deals", { name: state.names[entry.seat] });
  const plain = { end: t("End of the game"), resume: t("Resume the game"), undo: t("Undo"), redo: t("Redo") }[entry.kind];
  return plain ?? gameOf(state.evening).view.describe(state, entry);
}

/** Whether `longer` starts with all of `shorter`. @param {Entry[]} longer @param {Entry[]} shorter */
export const continues = (longer, shorter) =>
  JSON.stringify(longer.slice(0, shorter.length)) === JSON.stringify(shorter);
