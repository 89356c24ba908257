// An evening: who played by which rules, and an append-only list of entries.
// All scores are computed from the entries. docs/slate.md describes the format.

import { sideName } from "../../i18n/names.js";
import { locale, t } from "../../i18n/translate.js";
import { gameOf, games, site } from "../plugins.js";
import { invalid, readChoice, readInteger, readList, readObject } from "./validation.js";

/**
 * @typedef {{game: string, players: number, rules: any}} Setup
 * @typedef {{kind: string} & Record<string, any>} Entry
 * @typedef {Setup & {format: number, names: string[], first_dealer: number, started: number, entries: Entry[]}} Evening
 * @typedef {object} Score
 * @property {string} unit "marks", "points", "games" or "chips".
 * @property {number[]} totals By side.
 * @property {number[]} exactTotals What decides the winner: the totals before any rounding.
 * @property {boolean} isOver
 */

/**
 * @typedef {object} Context
 * @property {Evening} evening
 * @property {string[]} names By seat, shortened where the screen needs it.
 * @property {string[]} sides A name for each column.
 * @property {((entry: Entry) => EveningState | null) | null} write Appends an entry and returns the new state. Null if read-only.
 * @property {boolean} server Whether a card room serves this page.
 * @property {boolean} [forPrint]
 * @typedef {ReturnType<typeof replay> & Context} EveningState What a game's slate view is drawn from.
 */

export const FORMAT = 1;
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
  if (["undo", "redo", "end"].includes(entry.kind)) return { kind: entry.kind };
  if (entry.kind === "dealer") return { kind: "dealer", seat: readInteger("seat", entry.seat, 0, setup.players - 1) };
  return gameOf(setup).model.readEntry(setup, entry);
}

/** @param {unknown} name */
function readName(name) {
  if (typeof name === "string" && name.trim() && name.length <= MAX_NAME_LENGTH) return name;
  throw invalid("names");
}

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
  return {
    format: FORMAT,
    game,
    players,
    rules,
    names: readList("names", evening.names, players, players).map(readName),
    first_dealer: readInteger("first_dealer", evening.first_dealer, 0, players - 1),
    started: readInteger("started", evening.started, 0, 10 ** 13 - 1),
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
  return { format: FORMAT, game, players, rules, names, first_dealer, started: Date.now(), entries: [] };
}

/** @param {{started: number}} evening */
export const dateOf = ({ started }) => new Date(started).toLocaleDateString(locale(), { dateStyle: "medium" });

/** The entries in force, and those that can be redone, the latest last. @param {Entry[]} entries */
function applyUndos(entries) {
  /** @type {Entry[][]} */
  const [inForce, undone] = [[], []];
  for (const entry of entries) {
    if (entry.kind === "undo") undone.push(...inForce.splice(-1));
    else if (entry.kind === "redo") inForce.push(...undone.splice(-1));
    else {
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
  for (const entry of inForce) {
    if (entry.kind === "dealer") firstDealer = entry.seat - model.dealsPlayed(standing);
    else if (entry.kind !== "end") model.applyEntry(evening, standing, entry);
  }
  const { unit, totals, exactTotals, isOver } = model.score(evening, standing);
  const deals = model.dealsPlayed(standing);
  const ended = inForce.some((entry) => entry.kind === "end");
  const leaders = [...exactTotals.keys()].filter((side) => exactTotals[side] === Math.max(...exactTotals));
  return {
    standing,
    deals,
    dealer: (((firstDealer + deals) % evening.players) + evening.players) % evening.players,
    unit,
    totals,
    isOver: isOver || ended,
    winners: isOver || ended ? leaders : [],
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
  write: null,
  server: site.server,
});

/** An entry in words. @param {EveningState} state @param {Entry} entry */
export function describe(state, entry) {
  if (entry.kind === "dealer") return t("{name} deals", { name: state.names[entry.seat] });
  const plain = { end: t("End of the game"), undo: t("Undo"), redo: t("Redo") }[entry.kind];
  return plain ?? gameOf(state.evening).view.describe(state, entry);
}

/** Whether `longer` starts with all of `shorter`. @param {Entry[]} longer @param {Entry[]} shorter */
export const continues = (longer, shorter) =>
  JSON.stringify(longer.slice(0, shorter.length)) === JSON.stringify(shorter);
