// The time left for the move, where the host has set a clock.

import { h } from "../base/dom.js";
import { icon } from "../base/ui/icons.js";
import { announce } from "../base/ui/notices.js";
import { t, tn } from "../i18n/translate.js";

const SHORT_OF_TIME = 10;

/** @param {import("./client/table.js").Table} table @returns {import("./context.js").Piece} */
export function clock(table) {
  const digits = h("span", { dir: "ltr" });
  const element = h("span", { class: "room-clock", role: "timer", "aria-label": t("Time for a move") }, icon("clock"), digits);

  function update() {
    const { clock: whole, clock_left: left } = table.state.table;
    element.hidden = left === null;
    if (left === null) return;
    const seconds = Math.ceil(Math.min(whole, Math.max(0, left - (Date.now() - table.heardAt) / 1000)));
    const pressing = seconds <= SHORT_OF_TIME && table.state.to_act === table.state.seat;
    if (pressing && !element.classList.contains("pressing")) {
      announce(tn("{n} second left.", "{n} seconds left.", seconds));
    }
    element.classList.toggle("pressing", pressing);
    digits.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
  const timer = setInterval(update, 250);
  return { element, update, destroy: () => clearInterval(timer) };
}
