// The printout of a slate, on one page. print.css hides everything else.

import { h } from "../../base/dom.js";
import { patch } from "../../base/patch.js";
import { gameOf } from "../plugins.js";
import { dateOf } from "../model/evening.js";
import { drawResult } from "./result.js";

/** @typedef {import("../model/evening.js").EveningState} EveningState */

export const printout = h("div", { class: "slate-printout" });

/** Lays out what the browser prints from now on. @param {EveningState | null} state Null for the page as it is. */
export function setPrintout(state) {
  if (!state) return patch(printout);
  const { rules, view } = gameOf(state.evening);
  const board = view.board({ ...state, forPrint: true });
  const about = [rules.headline(state.evening), state.deals > 0 && dateOf(state.evening)].filter(Boolean).join(" · ");
  const page = h(
    "div",
    { class: ["printout-page", state.deals === 0 && "unplayed"], style: { "--lines": board.querySelectorAll("tr").length } },
    h("h1", null, rules.title()),
    h("p", null, about),
    board,
    state.isOver && drawResult(state),
  );
  patch(printout, page);
}
