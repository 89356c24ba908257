// An evening or a tournament: who is here, the tables of each round, and the ranking.

import { confirmFirst } from "../../base/ui/dialog.js";
import { t } from "../../i18n/translate.js";
import { seatingsSummary } from "../club/house-rules.js";
import { fetchGames, setupsOf } from "../games.js";
import { chosenTab, frame, showTab, tabBar } from "../layout.js";
import { rankingView } from "../rankings/tournament.js";
import { ask, clubPath, tournamentPath } from "../requests.js";
import { Attendance, attendancePanel } from "./attendance.js";
import { drawBar } from "./draw.js";
import { editTournament } from "./form.js";
import { mySeats, storeSlatePage } from "./my-seat.js";
import { roundView } from "./round.js";

/** @typedef {import("./tables.js").Page} Page @typedef {import("../layout.js").MenuEntry} MenuEntry */

/** @param {import("../requests.js").Tournament} tournament */
async function remove({ id, name, club }) {
  if (!(await confirmFirst(t("Delete {name}?", { name }), t("Its results go too, also from the season."), t("Delete for good")))) return;
  await ask("DELETE", tournamentPath(id));
  location.replace(`#club=${club.id}`);
}

/** @param {Page} page @returns {(MenuEntry | false)[]} */
function menu(page) {
  const { tournament, club, games } = page.data;
  const game = games[tournament.game];
  /** @type {MenuEntry} */
  const rules = ["book", t("House rules"), () => page.openSheet(t("House rules"), seatingsSummary(game, setupsOf(game, tournament.seatings)))];
  if (!club) return [rules];
  /** @param {boolean} finished */
  async function finish(finished) {
    await page.change(ask("PATCH", tournamentPath(tournament.id), { finished }));
    if (finished) showTab("ranking");
  }
  const addGames = async () => (await import("../kept-games/dialog.js")).addKeptGames(club, { tournament }, page.reload);
  return [
    ["edit", t("Name, rules and ranking"), () => editTournament(club, games, page)],
    rules,
    ["upload", t("Add games from a phone or a sheet"), addGames],
    tournament.finished ? ["undo", t("Open it again"), () => finish(false)] : ["flag", t("Finish the evening"), () => finish(true)],
    ["trash", t("Delete this evening"), () => remove(tournament)],
  ];
}

/** @param {string} id @returns {import("../live-page.js").Screen<import("./tables.js").Data>} */
export function tournamentScreen(id) {
  const path = tournamentPath(id);
  const attendance = new Attendance(path);
  /** The round that the reader has turned to, until another is drawn. */
  const turned = { round: 0, of: 0 };

  async function fetch() {
    const [tournament, ranking, games] = await Promise.all([ask("GET", path), ask("GET", `${path}/ranking`), fetchGames()]);
    const club = tournament.me.organiser ? await ask("GET", clubPath(tournament.club.id)) : null;
    return { tournament, ranking, games, club, revision: Math.min(tournament.revision, ranking.revision) };
  }

  /** @param {Page} page */
  function view(page) {
    const { tournament, ranking, club } = page.data;
    const { rounds, finished, me } = tournament;
    const labels = { ...(club && { here: t("Who is here") }), tables: t("Tables"), ranking: t("Ranking") };
    const tab = chosenTab(labels, finished ? "ranking" : club && !rounds.length ? "here" : "tables");
    /** @param {number} round */
    function turnTo(round) {
      Object.assign(turned, { round, of: rounds.length });
      page.redraw();
    }
    /** @type {Record<string, () => import("../../base/dom.js").Child>} */
    const views = {
      here: () => attendancePanel(page, attendance),
      tables: () => roundView(page, rounds[(turned.of === rounds.length ? turned.round : rounds.length) - 1], turnTo),
      ranking: () => rankingView(ranking, me, page.reload),
    };
    const foot = club && !finished && tab !== "ranking" && drawBar(page, attendance, tab === "here");
    const parts = { title: tournament.name, back: `#club=${tournament.club.id}`, menu: menu(page), tabs: tabBar(labels, tab), foot };
    return frame(parts, tab !== "here" && mySeats(page), views[tab]());
  }

  return { path, fetch, view, start: storeSlatePage };
}
