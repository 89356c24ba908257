// The printout of a slate, on one page. print.css hides everything else.

import { h } from "../../base/dom.js";
import { patch } from "../../base/patch.js";
import { gameOf } from "../plugins.js";
import { dateOf } from "../model/evening.js";
import { drawResult } from "./result.js";

/** @typedef {import("../model/evening.js").EveningState} EveningState */

export const printout = h("div", { class: "slate-printout" });

/** Lays out what the browser prints from now on. @param {EveningState | null} state Null for the page as it is. */
export const setPrintout = (state) => patch(printout, state && printedPage(state));

/** @param {EveningState} state @param {string} [title] The game's, if left out. */
export function printedPage(state, title) {
  const { rules, view } = gameOf(state.evening);
  const board = view.board({ ...state, headings: state.sides, forPrint: true });
  /** @param {string} selector */
  const longest = (selector) => Math.max(1, ...[...board.querySelectorAll(selector)].map((cell) => cell.textContent?.length ?? 0));
  // The type is as large as these counts allow.
  const style = {
    "--lines": board.querySelectorAll("tbody tr, tfoot tr").length,
    "--columns": state.sides.length,
    "--name-letters": longest("thead th"),
    "--row-letters": longest("tbody th"),
    "--cell-letters": longest("td"),
  };
  const about = [rules.headline(state.evening), state.deals > 0 && dateOf(state.evening)].filter(Boolean).join(" · ");
  return h(
    "div",
    { class: ["printout-page", state.deals === 0 && "unplayed"], style },
    h("h1", null, title ?? rules.title()),
    h("p", null, about),
    board,
    state.isOver && drawResult(state),
  );
}
