// The ranking for a hall's wall. What does not fit one screen takes turns, and so does the seating of a running round.

import { stayAwake } from "../../base/device.js";
import { h } from "../../base/dom.js";
import { iconButton, iconLink } from "../../base/ui/controls.js";
import { t } from "../../i18n/translate.js";
import { ask, tournamentPath } from "../requests.js";
import { nameText, score } from "../texts.js";
import { namesAt } from "../tournament/tables.js";
import { fetchRanking, statusText } from "./tournament.js";

/**
 * @typedef {{ranking: import("../requests.js").Ranking, tournament: import("../requests.js").Tournament | null}} Data
 * @typedef {{title: string, items: HTMLElement[], columns: number, lines: number}} Slide `lines` is the height of a column.
 */

const SLIDE_MS = 12_000;
const LINES = 12;
const MOST_COLUMNS = 3;

/** @param {string} title @param {HTMLElement[]} items @param {number} linesEach @returns {Slide[]} */
function slidesOf(title, items, linesEach) {
  const inColumn = Math.max(1, Math.floor(LINES / linesEach));
  const columns = Math.min(Math.ceil(items.length / inColumn), innerWidth > innerHeight ? MOST_COLUMNS : 1);
  const count = Math.ceil(items.length / (inColumn * columns));
  const lines = Math.min(inColumn, Math.ceil(items.length / columns));
  return Array.from({ length: count || 0 }, (_, index) => ({ title, columns, lines, items: items.slice(index * lines * columns, (index + 1) * lines * columns) }));
}

/** @param {Data} data */
function slides({ ranking, tournament }) {
  const rows = ranking.rows.map(({ rank, name, total, corrected }) =>
    h("li", null, h("b", null, rank), h("span", { class: "grow" }, h("bdi", null, nameText(name))), corrected.length > 0 && "*", h("b", null, score(total))),
  );
  const ranks = slidesOf(statusText(ranking), rows, 1);
  const round = tournament?.rounds.at(-1);
  if (!tournament || !round || tournament.finished || round.tables.some(({ totals }) => totals)) return ranks;
  const tables = round.tables.map((table) => {
    const names = namesAt(tournament, table);
    const bySide = [...names.keys()].sort((one, other) => (one % table.sides) - (other % table.sides));
    const lines = bySide.map((seat) => h("p", null, seat >= table.sides && "& ", h("bdi", null, names[seat])));
    return h("li", { class: "seated" }, h("b", null, table.number), h("div", { class: "grow" }, lines));
  });
  const seating = slidesOf(t("The tables of round {round}", { round: round.number }), tables, Math.max(...round.tables.map(({ seats }) => seats.length)));
  return round.number === 1 ? seating : [...seating, ...ranks];
}

/** @param {string} id @returns {import("../live-page.js").Screen<Data>} */
export function projectorScreen(id) {
  let turn = 0;

  /** @param {{redraw: () => void}} page */
  function next({ redraw }) {
    turn++;
    redraw();
  }

  return {
    path: tournamentPath(id),
    async fetch() {
      const found = await fetchRanking(id);
      return { ...found, tournament: found.role && (await ask("GET", tournamentPath(id))) };
    },
    start(page) {
      const [timer, letSleep] = [setInterval(() => next(page), SLIDE_MS), stayAwake()];
      addEventListener("resize", page.redraw);
      return () => {
        clearInterval(timer);
        letSleep();
        removeEventListener("resize", page.redraw);
      };
    },
    view(page) {
      const { ranking, tournament } = page.data;
      const all = slides(page.data);
      const { title, items, columns, lines } = all[turn % all.length] ?? { title: t("No round has been drawn yet."), items: [], columns: 1, lines: 1 };
      const isCorrected = ranking.rows.some(({ corrected }) => corrected.length);
      document.title = `${ranking.name} · Beiz`;
      return h(
        "main",
        { class: "chalkboard projector" },
        h(
          "header",
          null,
          iconLink("back", t("Back"), tournament ? `#tournament=${id}&tab=ranking` : `#ranking=${id}`),
          h("h1", { class: "grow" }, h("bdi", null, ranking.club.name), " · ", h("bdi", null, ranking.name)),
          all.length > 1 && iconButton("next", t("Next"), () => next(page)),
          document.fullscreenEnabled && iconButton("eye", t("Full screen"), () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())),
        ),
        h("p", null, title, isCorrected && ` · * ${t("Corrected")}`),
        h("ol", { class: "bare", style: { "--columns": columns, "--lines": lines } }, items),
      );
    },
  };
}
