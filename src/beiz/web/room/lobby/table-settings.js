// The host's settings: as a form for the host, and in words for everybody.

import { choice, toggle } from "../../base/ui/controls.js";
import { duration } from "../../i18n/durations.js";
import { t } from "../../i18n/translate.js";

const CLOCKS = [15, 30, 60, 120, 300];
const [HOUR, DAY] = [3_600, 86_400];
const SLOW_CLOCKS = [2 * HOUR, 8 * HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY];

/** @param {import("../context.js").TableContext} context */
export function hostForm({ table, game }) {
  const { pace, clock, aids, hints, take_backs, stand_ins, watching, slow, started } = table.state.table;
  /** @param {string} name */
  const set = (name) => (/** @type {unknown} */ value) => table.tryAsHost("PATCH", "", { [name]: value });
  /** @type {[number, string][]} */
  const paces = [[2, t("Leisurely")], [1, t("Steady")], [0.5, t("Brisk")], [0, t("No pauses")]];
  if (!paces.some(([each]) => each === pace)) paces.push([pace, `×${pace}`]);
  const usual = slow ? SLOW_CLOCKS : CLOCKS;
  /** @type {[number | null, string][]} */
  const clocks = [...new Set([...usual, clock ?? usual[0]])].map((seconds) => [seconds, duration(seconds)]);
  /** @param {boolean} on */
  const setSlow = (on) => table.tryAsHost("PATCH", "", { slow: on, clock: on ? DAY : null, ...((on || !started) && { stand_ins: !on }) });
  const setClock = (/** @type {number | null} */ seconds) => table.tryAsHost("PATCH", "", { slow, clock: seconds });
  const alone = started && !table.hasOtherPeople;
  return [
    (slow || !alone) && toggle(t("Slow game"), slow, setSlow, t("Over hours or days. Everybody moves when they have time.")),
    choice(t("Pace"), paces, pace, set("pace")),
    choice(t("Time for a move"), [[null, t("No clock")], ...clocks], clock, setClock),
    toggle(t("Counting aids"), aids, set("aids"), t("Show what a real table leaves to memory.")),
    !alone && game.extras.includes("coach") && toggle(t("Allow hints"), hints, set("hints"), t("Everybody sees who takes one.")),
    toggle(t("Allow take-backs"), take_backs, set("take_backs")),
    !alone && (stand_ins || !(started || slow)) &&
      toggle(t("Allow stand-ins"), stand_ins, set("stand_ins"), t("The others can vote a bot into the seat of somebody who is gone.")),
    toggle(t("Allow spectators"), watching, set("watching")),
  ];
}

/** @param {import("../context.js").TableContext} context */
export function settingSentences({ table, game }) {
  const { clock, aids, hints, take_backs, stand_ins, watching, slow } = table.state.table;
  return [
    slow && t("This is a slow game. Everybody moves when they have time."),
    clock ? t("Time for a move: {time}. Then a bot makes it.", { time: duration(clock) }) : t("There is no clock."),
    aids ? t("Counting aids are on.") : t("Counting aids are off."),
    hints && game.extras.includes("coach") ? t("Hints are allowed.") : t("Hints are off."),
    !take_backs && t("No move is taken back at this table."),
    !stand_ins && t("No bot can be voted into a seat at this table."),
    !watching && t("Only its players can follow this game."),
  ].filter((sentence) => typeof sentence === "string");
}
