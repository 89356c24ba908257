// The printout of a slate, on one page. print.css hides everything else.

import { fill, h } from "../../base/dom.js";
import { gameOf } from "../games.js";
import { dateOf } from "../model/evening.js";
import { drawResult } from "./result.js";

/** @typedef {import("../model/evening.js").EveningState} EveningState */

export const printout = h("div", { class: "slate-printout" });

/** Lays out what the browser prints from now on. @param {EveningState | null} state Null for the page as it is. */
export function setPrintout(state) {
  if (!state) return fill(printout);
  const { rules, view } = gameOf(state.evening);
  const board = view.board({ ...state, forPrint: true });
  printout.style.setProperty("--lines", String(board.querySelectorAll("tr").length));
  printout.classList.toggle("unplayed", state.deals === 0);
  const about = [rules.headline(state.evening), state.deals > 0 && dateOf(state.evening)].filter(Boolean).join(" · ");
  fill(printout, h("h1", null, rules.title()), h("p", null, about), board, state.isOver && drawResult(state));
}
