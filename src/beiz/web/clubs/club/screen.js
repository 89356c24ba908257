// A club's screen: its evenings and seasons, its members, and its rules.

import { h } from "../../base/dom.js";
import { button } from "../../base/ui/controls.js";
import { askText, confirmFirst } from "../../base/ui/dialog.js";
import { t, tn } from "../../i18n/translate.js";
import { panel } from "../../players/section.js";
import { fetchGames } from "../games.js";
import { chosenTab, frame, lineList, lineText, linkLine, note, tabBar, tag } from "../layout.js";
import { editSeason } from "../rankings/season-form.js";
import { LONGEST_NAME, ask, clubPath } from "../requests.js";
import { dateText, periodText } from "../texts.js";
import { editTournament } from "../tournament/form.js";
import { firstMembersPanel } from "./adding-members.js";
import { houseRulesPanels } from "./house-rules.js";
import { onlineTablesPanel } from "./online-tables.js";
import { organisersPanel } from "./organisers.js";
import { rosterPanel } from "./roster.js";

/**
 * @typedef {import("../requests.js").Club} Club
 * @typedef {{club: Club, tables: any[], games: Record<string, import("../games.js").Game>}} Data
 * @typedef {import("../live-page.js").LivePage<Data>} Page
 */

const SHOWN_AT_FIRST = 6;

/** @param {Data} data */
function tournamentsPanel({ club, games }) {
  const lines = club.tournaments.map(({ id, name, date, game, rounds, finished }) => {
    const notes = [name !== dateText(date) && dateText(date), games[game].rules.title(), tn("{n} round", "{n} rounds", rounds)];
    return linkLine(`#tournament=${id}`, lineText(name, notes), finished && tag(t("Finished")));
  });
  const earlier = lines.splice(SHOWN_AT_FIRST);
  return panel(
    t("Evenings and tournaments"),
    club.me.organiser && button(t("Start an evening"), () => editTournament(club, games), { kind: "primary", icon: "plus" }),
    lineList(lines) || note(t("None yet.")),
    earlier.length > 0 && h("details", null, h("summary", null, tn("{n} earlier evening", "{n} earlier evenings", earlier.length)), lineList(earlier)),
  );
}

/** @param {Club} club */
const seasonsPanel = (club) =>
  (club.me.organiser || club.seasons.length > 0) &&
  panel(
    t("Seasons"),
    lineList(club.seasons.map((season) => linkLine(`#season=${season.id}`, lineText(season.name, [periodText(season)])))) ||
      note(t("A season ranks the members over many evenings.")),
    club.me.organiser && button(t("A new season"), () => editSeason(club), { icon: "plus" }),
  );

/** @param {Page} page */
async function rename(page) {
  const { id, name: value } = page.data.club;
  const name = await askText(t("Rename the club"), t("Name of the club"), { value, limit: LONGEST_NAME });
  if (name) await page.change(ask("PATCH", clubPath(id), { name }));
}

/** @param {Club} club */
async function remove({ id, name }) {
  if (!(await confirmFirst(t("Delete {name}?", { name }), t("Its roster, evenings and seasons go too, for everybody."), t("Delete for good")))) return;
  await ask("DELETE", clubPath(id));
  location.replace("#");
}

/** @param {string} id @returns {import("../live-page.js").Screen<Data>} */
export function clubScreen(id) {
  const typed = { text: "" };

  async function fetch() {
    const [club, { tables }, games] = await Promise.all([ask("GET", clubPath(id)), ask("GET", `${clubPath(id)}/tables`), fetchGames()]);
    return { club, tables, games, revision: club.revision };
  }

  /** @param {Page} page */
  function view(page) {
    const { club } = page.data;
    const labels = { evenings: t("Evenings"), members: t("Members"), rules: t("House rules") };
    const tab = chosenTab(labels, "evenings");
    const needsMembers = club.me.organiser && !club.members.length && firstMembersPanel(page, typed);
    /** @type {Record<string, () => import("../../base/dom.js").Child>} */
    const views = {
      evenings: () => needsMembers || [tournamentsPanel(page.data), seasonsPanel(club), onlineTablesPanel(page)],
      members: () => [needsMembers || rosterPanel(page), organisersPanel(page)],
      rules: () => houseRulesPanels(page),
    };
    /** @type {import("../layout.js").MenuEntry[]} */
    const menu = [["edit", t("Rename the club"), () => rename(page)], ["trash", t("Delete the club"), () => remove(club)]];
    /** @type {import("../layout.js").MenuEntry} */
    const notify = ["phone", t("Notifications"), () => location.assign("/players/#notifications")];
    return frame({ title: club.name, back: "#", menu: club.me.organiser ? [notify, ...menu] : [notify], tabs: tabBar(labels, tab) }, views[tab]());
  }

  return { path: clubPath(id), polls: true, fetch, view };
}
