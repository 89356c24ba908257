// For each game: the puzzles that are due, and the shipped set by theme and difficulty.

import { h } from "../base/dom.js";
import { button } from "../base/ui/controls.js";
import { failure } from "../coach/choices.js";
import { keepDeal } from "../coach/kept-reviews.js";
import { t } from "../i18n/translate.js";
import { panel } from "../players/section.js";
import { addressOf, difficulties, fetchCatalogue, firstOpen } from "./catalogue.js";

/** @typedef {import("./catalogue.js").Game} Game */

/** @param {Game} game */
function repeats({ due, waiting }) {
  return [
    due.length > 0 && h("a", { class: "button primary", href: addressOf(due[0], true) }, t("Your mistakes for today: {n}", { n: due.length })),
    waiting > 0 && h("p", { class: "muted" }, t("Coming back tomorrow: {n}", { n: waiting })),
  ];
}

/** @param {Game} game @param {string} theme @param {string} name */
function themeRow({ set }, theme, name) {
  const links = Object.entries(difficulties()).map(([level, label]) => {
    const entries = set.filter((entry) => entry.theme === theme && entry.difficulty === level);
    const solved = entries.filter(({ status }) => status === "learned").length;
    const count = t("{solved} of {count}", { solved, count: entries.length });
    const attributes = { class: "button", style: { "--solved": solved / entries.length } };
    return entries.length > 0 && h("a", { ...attributes, href: addressOf(firstOpen(entries).id) }, label, " ", h("small", null, count));
  });
  return h("div", { class: "theme" }, h("h3", null, name), h("div", { role: "group", "aria-label": name }, links));
}

/** @param {Game} game */
const gamePanel = (game) => panel(game.title(), repeats(game), Object.entries(game.themes()).map(([theme, { name }]) => themeRow(game, theme, name)));

/** Gives the page's view. @param {import("./catalogue.js").Catalogue} catalogue @param {() => void} redraw */
export function overview(catalogue, redraw) {
  /** @type {{share?: number, found?: number, error?: unknown}} */
  let search = {};

  /** @param {typeof search} state */
  function show(state) {
    search = state;
    redraw();
  }

  /** A deal at a time, and each is kept, so that leaving the page loses nothing. */
  async function reviewGames() {
    const tables = catalogue.unreviewed;
    /** @type {typeof search} */
    const outcome = {};
    show({ share: 0 });
    for (const [number, table] of tables.entries()) {
      try {
        let answer = await keepDeal(table);
        while (answer.kept.length < answer.deals) {
          show({ share: (number + answer.kept.length / answer.deals) / tables.length });
          answer = await keepDeal(table);
        }
        outcome.found = (outcome.found ?? 0) + answer.puzzles;
      } catch (error) {
        outcome.error = error; // one game that is refused must not hold up the others
      }
    }
    catalogue = await fetchCatalogue();
    show(outcome);
  }

  function searchPart() {
    const { share, found, error } = search;
    if (share !== undefined) return h("label", { class: "field" }, h("span", null, t("Judging the decisions")), h("progress", { max: 1, value: share }));
    const n = catalogue.unreviewed.length;
    return [
      found !== undefined && h("p", { role: "status" }, t("Clear mistakes found: {n}", { n: found })),
      Boolean(error) && failure(error),
      n > 0 && button(t("Review my last games ({n})", { n }), () => reviewGames().catch((cause) => show({ error: cause })), { icon: "chart" }),
    ];
  }

  const introduction = t("Find the best move. Each clear mistake in the reviews of your games comes back here, until you have solved it on two separate days.");
  return () => [h("div", { class: "panel stack" }, h("p", null, introduction), searchPart()), catalogue.games.map(gamePanel)];
}
