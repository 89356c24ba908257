// A season's screen: its ranking, and the course of the member who is tapped.

import { h } from "../../base/dom.js";
import { button, segments } from "../../base/ui/controls.js";
import { confirmFirst } from "../../base/ui/dialog.js";
import { t } from "../../i18n/translate.js";
import { action, frame, note } from "../layout.js";
import { ask, clubPath, roleIn, seasonPath } from "../requests.js";
import { dateText, periodText, scoreText, shownName } from "../texts.js";
import { coursePlot } from "./course-plot.js";
import { editSeason } from "./season-form.js";
import { countedScore, rankingTable, rankingTools } from "./table.js";

/** @typedef {import("../requests.js").Season} Season @typedef {import("../requests.js").SeasonRow} SeasonRow */

/** @param {Season} season @param {Parameters<typeof rankingTable<SeasonRow>>[3]} [options] @param {boolean} [withLinks] */
function standings(season, options, withLinks = false) {
  const { rows, tournaments, points, best } = season;
  const cells = (/** @type {SeasonRow} */ row) => row.results.map((result) => countedScore(result?.points ?? null, Boolean(result?.counts)));
  const held = tournaments.map(({ id, name, date, weight, final }) => {
    const notes = [name !== dateText(date) && dateText(date), final && t("A final"), weight !== 1 && `×${weight}`].filter(Boolean);
    return h("li", null, h(withLinks ? "a" : "span", { href: withLinks && `#tournament=${id}&tab=ranking` }, h("bdi", null, name)), notes.map((text) => [" · ", h("bdi", null, text)]));
  });
  const rules = [
    t("Points by rank: {points}. Lower ranks get the last.", { points: points.map(scoreText).join(" · ") }),
    best !== null && t("Evenings that count for each member: the best {count}, and every final.", { count: best }),
  ];
  return [
    rankingTable(rows, tournaments.map((_, index) => index + 1), cells, options),
    h("ol", { class: "held" }, held),
    h("small", null, rules.filter(Boolean).join(" ")),
  ];
}

/** @param {Season} season */
async function remove({ id, name, club }) {
  if (!(await confirmFirst(t("Delete {name}?", { name }), t("Its evenings stay in the club."), t("Delete")))) return;
  await ask("DELETE", seasonPath(id));
  location.replace(`#club=${club.id}`);
}

/** @param {string} id @returns {import("../live-page.js").Screen<{season: Season, role: import("../requests.js").Role | null}>} */
export function seasonScreen(id) {
  const shown = { member: "", byRank: false };

  return {
    path: seasonPath(id),
    async fetch() {
      const season = await ask("GET", `${seasonPath(id)}/ranking`);
      return { season, role: await roleIn(season.club), revision: season.revision };
    },
    view({ data: { season, role }, reload, redraw }) {
      /** @param {Partial<typeof shown>} changes */
      function show(changes) {
        Object.assign(shown, changes);
        redraw();
        document.querySelector(".course")?.scrollIntoView({ block: "nearest" });
      }
      async function addEvenings() {
        const [{ addKeptGames }, club] = await Promise.all([import("../kept-games/dialog.js"), ask("GET", clubPath(season.club.id))]);
        await addKeptGames(club, { season }, reload);
      }
      const rowOf = (/** @type {unknown} */ wanted) => season.rows.find(({ member }) => member === wanted);
      const row = rowOf(shown.member) ?? rowOf(role?.member) ?? season.rows[0];
      const name = (/** @type {SeasonRow} */ each) => button(shownName(each.name), () => show({ member: each.member }), { kind: "quiet", "aria-pressed": each === row });
      const period = () => h("p", null, h("bdi", null, periodText(season)));
      const adding = role?.organiser && action(t("Add games from a phone or a sheet"), addEvenings, { kind: "line", icon: "upload" });
      /** @type {import("../layout.js").MenuEntry[]} */
      const menu = [["edit", t("Dates and points"), () => editSeason(season.club, season, reload)], ["trash", t("Delete the season"), () => remove(season)]];
      return frame(
        { title: season.name, back: role && `#club=${season.club.id}`, menu: role?.organiser ? menu : [] },
        h("h2", null, h("bdi", null, season.club.name)),
        period(),
        row && season.tournaments.length
          ? [
              coursePlot(season, row, shown.byRank),
              segments(t("Tap a name to see its course."), [[false, t("Points")], [true, t("Rank")]], shown.byRank, (byRank) => show({ byRank })),
              standings(season, { marked: row.member, name }, role !== null),
            ]
          : note(t("No evening between these dates has a result yet.")),
        rankingTools(seasonPath(id), season, role, reload, () => [period(), standings(season)], adding),
      );
    },
  };
}
