// The time left for the move, where the host has set a clock.

import { h } from "../base/dom.js";
import { icon } from "../base/ui/icons.js";
import { announce } from "../base/ui/notices.js";
import { timeLeft } from "../i18n/durations.js";
import { t, tn } from "../i18n/translate.js";

const URGENT_SECONDS = 10;
const DIGITS_UP_TO_SECONDS = 3_600;

/**
 * Returns the clock's view, which also warns a screen reader once when time runs short.
 * @param {import("./client/table.js").Table} table @param {() => void} redraw Called when the digits change.
 */
export function createClock(table, redraw) {
  let warned = false;
  let timer = 0;
  return () => {
    const { clock: whole, clock_left: left } = table.state.table;
    clearTimeout(timer);
    if (left === null) return null;
    const milliseconds = Math.max(0, Math.round(1000 * left) - (Date.now() - table.receivedAt));
    const seconds = Math.min(whole, Math.ceil(milliseconds / 1000));
    const isLong = seconds > DIGITS_UP_TO_SECONDS;
    const step = isLong ? 60_000 : 1000;
    if (milliseconds) timer = setTimeout(redraw, milliseconds % step || step);
    const urgent = seconds <= URGENT_SECONDS && table.state.to_act === table.state.seat;
    if (urgent && !warned) announce(tn("{n} second left.", "{n} seconds left.", seconds));
    warned = urgent;
    const digits = isLong ? timeLeft(seconds) : h("span", { dir: "ltr" }, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    return h("span", { class: ["room-clock", urgent && "pressing"], role: "timer", "aria-label": t("Time for a move") }, icon("clock"), digits);
  };
}
