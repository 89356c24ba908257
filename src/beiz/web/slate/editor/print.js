// The slate on one sheet of paper. print.css hides everything else.

import { fill, h } from "../../base/dom.js";
import { locale } from "../../i18n/translate.js";
import { ending } from "./result.js";
import { gameOf } from "../games.js";

/** @typedef {import("./editor.js").Desk} Desk */

export const paper = h("div", { class: "slate-paper" });

/** @param {{started: number}} evening */
export const dateOf = ({ started }) => new Date(started).toLocaleDateString(locale(), { dateStyle: "medium" });

/** Lays out what the browser prints from now on. @param {Desk | null} desk Null for the page as it is. */
export function setPaper(desk) {
  if (!desk) return fill(paper);
  const { rules, keeper } = gameOf(desk.evening);
  const board = keeper.board({ ...desk, onPaper: true });
  paper.style.setProperty("--lines", String(board.querySelectorAll("tr").length));
  paper.classList.toggle("unplayed", desk.deals === 0);
  const about = [rules.headline(desk.evening), desk.deals > 0 && dateOf(desk.evening)].filter(Boolean).join(" · ");
  fill(paper, h("h1", null, rules.title()), h("p", null, about), board, desk.isOver && ending(desk));
}
