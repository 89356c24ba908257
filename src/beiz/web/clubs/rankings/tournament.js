// A tournament's ranking with its corrections: as a tab, as the screen behind a shared link, and on paper.

import { h } from "../../base/dom.js";
import { icon } from "../../base/ui/icons.js";
import { t, tn } from "../../i18n/translate.js";
import { panel } from "../../players/section.js";
import { frame, note } from "../layout.js";
import { ask, roleIn, tournamentPath } from "../requests.js";
import { dateText, placeText, sideNames } from "../texts.js";
import { reportList, verdictTags } from "./reports.js";
import { countedScore, rankingTable, rankingTools } from "./table.js";

/** @typedef {import("../requests.js").Ranking} Ranking @typedef {import("../requests.js").Role} Role */

export const placesNote = () => t("By places, a round gives 100 for beating every other side at the table, and 0 for losing to all.");

/** @param {Ranking} ranking */
export function statusText({ finished, waiting, rows }) {
  const rounds = rows[0]?.rounds.length ?? 0;
  const state = finished ? t("Final ranking") : tn("{n} round", "{n} rounds", rounds);
  return [state, waiting > 0 && tn("{n} table has no result yet.", "{n} tables have no result yet.", waiting)].filter(Boolean).join(" · ");
}

/** @param {Ranking} ranking @param {string | null} [marked] */
function standings(ranking, marked) {
  const { rows, rank_by, drop, corrections } = ranking;
  const numbers = (rows[0]?.rounds ?? []).map((_, index) => index + 1);
  /** @param {Ranking["rows"][0]} row */
  const cells = ({ rounds, dropped, corrected }) =>
    numbers.map((number) => [countedScore(rounds[number - 1], !dropped.includes(number)), corrected.includes(number) && h("sup", { title: t("Corrected") }, "*")]);
  const notes = [
    rank_by === "places" && placesNote(),
    ranking.duplicate_rounds.length > 0 && t("In a round with the same cards, each side is compared with those who held its cards."),
    drop > 0 && t("Worst rounds that do not count: {count}.", { count: drop }),
    t("Equal totals go by the best single round."),
    corrections.some(({ corrected }) => corrected) && `* ${t("Corrected")}`,
  ];
  return [
    h("p", null, ranking.name !== dateText(ranking.date) && [h("bdi", null, dateText(ranking.date)), " · "], statusText(ranking)),
    rankingTable(rows, numbers, cells, { marked }),
    h("small", null, notes.filter(Boolean).join(" ")),
  ];
}

/** @param {Ranking} ranking */
function correctionsPanel({ corrections }) {
  const parts = corrections.map((table) =>
    h(
      "div",
      { class: "correction stack" },
      h("h3", { class: "cluster" }, placeText(table.round, table.number), verdictTags(table)),
      reportList(table.reports, sideNames(table.names.map((name) => name ?? "–"), table.sides)),
    ),
  );
  return parts.length > 0 && panel(t("Corrections"), parts);
}

/** @param {Ranking} ranking @param {Role | null} role @param {() => Promise<void>} reload */
export function rankingView(ranking, role, reload) {
  if (!ranking.rows.length) return note(t("No round has been drawn yet."));
  const projector = h("a", { class: "button line", href: `#ranking=${ranking.id}&projector` }, icon("eye"), t("Show on a projector"));
  const onPaper = () => [...standings(ranking), correctionsPanel(ranking)];
  return [...standings(ranking, role?.member), correctionsPanel(ranking), rankingTools(tournamentPath(ranking.id), ranking, role, reload, onPaper, projector)];
}

/** @param {string} id @returns {Promise<{ranking: Ranking, role: Role | null, revision: number}>} */
export async function fetchRanking(id) {
  const ranking = await ask("GET", `${tournamentPath(id)}/ranking`);
  return { ranking, role: await roleIn(ranking.club), revision: ranking.revision };
}

/** @param {string} id @returns {import("../live-page.js").Screen<{ranking: Ranking, role: Role | null}>} */
export const rankingScreen = (id) => ({
  path: tournamentPath(id),
  fetch: () => fetchRanking(id),
  view: ({ data: { ranking, role }, reload }) =>
    frame({ title: ranking.name, back: role && `#tournament=${id}` }, h("h2", null, h("bdi", null, ranking.club.name)), rankingView(ranking, role, reload)),
});
