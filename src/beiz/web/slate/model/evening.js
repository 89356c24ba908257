// An evening is who played by which rules, and a list of entries that only ever grows.
// Everything else is worked out from it. docs/slate.md describes the format.

import { t } from "../../i18n/translate.js";
import { invalid, listed, object, oneOf, whole } from "./validation.js";
import { sideName } from "../spreadsheets/export.js";
import { gameOf, games, site } from "../games.js";

/**
 * @typedef {{game: string, players: number, rules: any}} Setup
 * @typedef {{kind: string} & Record<string, any>} Entry
 * @typedef {Setup & {format: number, names: string[], first_dealer: number, started: number, entries: Entry[]}} Evening
 * @typedef {object} Score
 * @property {string} unit "marks", "points", "games" or "chips".
 * @property {number[]} totals By side.
 * @property {number[]} merits What decides the winner: the totals before any rounding.
 * @property {boolean} isOver
 */

export const FORMAT = 1;
const LONGEST_NAME = 100;
export const MOST_ENTRIES = 5000;

/** @param {unknown} format */
export function checkFormat(format) {
  if (whole("format", format, 1, Infinity) > FORMAT) {
    throw new Error(t("This comes from a newer release of Beiz. Upgrade Beiz to open it."));
  }
}

/** @param {Setup} setup @param {unknown} given @returns {Entry} */
function readEntry(setup, given) {
  const entry = object("entries", given);
  if (["undo", "redo", "end"].includes(entry.kind)) return { kind: entry.kind };
  if (entry.kind === "dealer") return { kind: "dealer", seat: whole("seat", entry.seat, 0, setup.players - 1) };
  return gameOf(setup).keeping.readEntry(setup, entry);
}

/** @param {unknown} name */
function readName(name) {
  if (typeof name === "string" && name.trim() && name.length <= LONGEST_NAME) return name;
  throw invalid("names");
}

/** Checks an evening from outside, and throws an error that names the fault. @param {unknown} given @returns {Evening} */
export function readEvening(given) {
  const evening = object("evening", given);
  checkFormat(evening.format);
  const game = oneOf("game", evening.game, [...games.keys()]);
  const { rules: reader, catalogue } = gameOf({ game });
  const { players, rules } = reader.complete(catalogue, {
    players: oneOf("players", evening.players, catalogue.players),
    rules: object("rules", evening.rules),
  });
  return {
    format: FORMAT,
    game,
    players,
    rules,
    names: listed("names", evening.names, players, players).map(readName),
    first_dealer: whole("first_dealer", evening.first_dealer, 0, players - 1),
    started: whole("started", evening.started, 0, 10 ** 13 - 1),
    entries: listed("entries", evening.entries, 0, MOST_ENTRIES).map((entry, index) => {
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

/** The entries in force, and those that can be redone, the latest last. @param {Entry[]} entries */
function sift(entries) {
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

/** Where an evening stands. @param {Evening} evening */
export function replay(evening) {
  const { keeping } = gameOf(evening);
  const { inForce, undone } = sift(evening.entries);
  const standing = keeping.blank(evening);
  let firstDealer = evening.first_dealer;
  for (const entry of inForce) {
    if (entry.kind === "dealer") firstDealer = entry.seat - keeping.dealsPlayed(standing);
    else if (entry.kind !== "end") keeping.enter(evening, standing, entry);
  }
  const { unit, totals, merits, isOver } = keeping.score(evening, standing);
  const deals = keeping.dealsPlayed(standing);
  const ended = inForce.some((entry) => entry.kind === "end");
  const leaders = [...merits.keys()].filter((side) => merits[side] === Math.max(...merits));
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

/** The reverse: a team's name is split where it holds two. @param {number} players @param {string[]} names By side. */
export function seatNames(players, names) {
  return Array.from({ length: players }, (_, seat) => {
    const name = names[seat % names.length];
    const members = name.split(" & ");
    const splits = members.length * names.length === players && members.every((member) => member.trim());
    return splits ? members[Math.floor(seat / names.length)] : name;
  });
}

/**
 * An evening as a game's keeper draws it, with nothing to write with.
 * @param {Evening} evening @returns {import("../editor/editor.js").Desk}
 */
export const readingDesk = (evening, names = evening.names) => ({
  ...replay(evening),
  evening,
  names,
  sides: sideNames(evening, names),
  write: null,
  server: site.server,
});

/** @param {import("../editor/editor.js").Desk} desk @param {Entry} entry */
export function describe(desk, entry) {
  if (entry.kind === "dealer") return t("{name} deals", { name: desk.names[entry.seat] });
  const plain = { end: t("End of the game"), undo: t("Undo"), redo: t("Redo") }[entry.kind];
  return plain ?? gameOf(desk.evening).keeper.describe(desk, entry);
}

/** Whether `longer` starts with all of `shorter`. @param {Entry[]} longer @param {Entry[]} shorter */
export const continues = (longer, shorter) =>
  JSON.stringify(longer.slice(0, shorter.length)) === JSON.stringify(shorter);
