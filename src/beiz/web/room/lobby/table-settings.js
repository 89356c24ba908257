// The host's settings: as a form for the host, and in words for everybody.

import { choice, toggle } from "../../base/ui/controls.js";
import { t, tn } from "../../i18n/translate.js";

const CLOCKS = [15, 30, 60, 120, 300];

/** @param {import("../context.js").TableContext} context */
export function hostForm({ table, game }) {
  const { pace, clock, aids, hints, take_backs, stand_ins, watching, started } = table.state.table;
  /** @param {string} name */
  const set = (name) => (/** @type {unknown} */ value) => table.tryAsHost("PATCH", "", { [name]: value });
  /** @type {[number, string][]} */
  const paces = [[2, t("Leisurely")], [1, t("Steady")], [0.5, t("Brisk")], [0, t("No pauses")]];
  if (!paces.some(([each]) => each === pace)) paces.push([pace, `×${pace}`]);
  /** @type {[number | null, string][]} */
  const clocks = [...new Set([...CLOCKS, clock ?? CLOCKS[0]])].map((seconds) => [
    seconds,
    tn("{n} second", "{n} seconds", seconds),
  ]);
  const alone = started && !table.hasOtherPeople;
  return [
    choice(t("Pace"), paces, pace, set("pace")),
    choice(t("Time for a move"), [[null, t("No clock")], ...clocks], clock, set("clock")),
    toggle(t("Counting aids"), aids, set("aids"), t("Show what a real table leaves to memory.")),
    !alone && game.extras.includes("coach") && toggle(t("Allow hints"), hints, set("hints"), t("Everybody sees who takes one.")),
    toggle(t("Allow take-backs"), take_backs, set("take_backs")),
    !alone && (stand_ins || !started) &&
      toggle(t("Allow stand-ins"), stand_ins, set("stand_ins"), t("The others can vote a bot into the seat of somebody who is gone.")),
    toggle(t("Allow spectators"), watching, set("watching")),
  ];
}

/** @param {import("../context.js").TableContext} context */
export function settingSentences({ table, game }) {
  const { clock, aids, hints, take_backs, stand_ins, watching } = table.state.table;
  return [
    clock
      ? tn("After {n} second a bot makes the move.", "After {n} seconds a bot makes the move.", clock)
      : t("There is no clock."),
    aids ? t("Counting aids are on.") : t("Counting aids are off."),
    hints && game.extras.includes("coach") ? t("Hints are allowed.") : t("Hints are off."),
    !take_backs && t("No move is taken back at this table."),
    !stand_ins && t("No bot can be voted into a seat at this table."),
    !watching && t("Only its players can follow this game."),
  ].filter((sentence) => typeof sentence === "string");
}
