// Adding games that were kept elsewhere: on this device's slate page, on another phone, or in a sheet.

import { api } from "../../base/api.js";
import { chooseFile } from "../../base/file-picker.js";
import { h } from "../../base/dom.js";
import { select } from "../../base/ui/controls.js";
import { askText } from "../../base/ui/dialog.js";
import { toast } from "../../base/ui/notices.js";
import { t } from "../../i18n/translate.js";
import { showingErrors } from "../../players/section.js";
import { readEvening, readOnlyState } from "../../slate/model/evening.js";
import { gameOf } from "../../slate/plugins.js";
import { importSheet } from "../../slate/spreadsheets/import.js";
import { readBackup } from "../../slate/storage/backup.js";
import { allEvenings } from "../../slate/storage/store.js";
import { checkbox, dateField, openForm } from "../forms.js";
import { action, note } from "../layout.js";
import { loadSlateGames } from "../slate-games.js";
import { dateText, isoDate, nameText, score, sortedByName } from "../texts.js";
import { NEW_GUEST, NEW_MEMBER, likeliestMember, peopleIn, sendGames } from "./sending.js";

/** @typedef {import("../../slate/model/evening.js").Evening} Evening @typedef {import("./sending.js").KeptGame} KeptGame */

const LONGEST_LINK = 500;

/** @param {import("../requests.js").Club} club @param {import("./sending.js").Target} target @param {() => Promise<void>} reload */
export async function addKeptGames(club, target, reload) {
  await loadSlateGames();
  const { tournament, season } = target;
  /** @type {KeptGame[]} */
  let games = [];
  /** A member's id, NEW_MEMBER or NEW_GUEST, by each person's key. @type {Map<string, string>} */
  const matches = new Map();
  const ticked = () => games.filter(({ isTicked }) => isTicked);

  /** Lists those that are finished and of the right game, and says how many. @param {Evening[]} evenings @param {boolean} isTicked */
  function offer(evenings, isTicked) {
    const states = evenings.filter(({ game, aside }) => !aside && game === (tournament?.game ?? game)).map((evening) => readOnlyState(evening));
    const found = states.filter(({ isOver }) => isOver).map((state) => ({ state, date: isoDate(state.evening.started), isTicked }));
    const ids = new Set(found.map(({ state }) => state.evening.id));
    games = [...found, ...games.filter(({ state }) => !ids.has(state.evening.id))];
    return found.length;
  }

  /** @param {Evening[]} evenings */
  function offerMore(evenings) {
    if (!offer(evenings, evenings.length === 1)) toast(t("There is no finished game in it that can be added here."));
    sheet.redraw();
  }

  /** A sheet cannot say that its game was ended early. @param {Evening} evening */
  function fromSheet(evening) {
    if (readOnlyState(evening).isOver) return offerMore([evening]);
    toast(t("This sheet is not full. It counts as it stands."));
    offerMore([{ ...evening, entries: [...evening.entries, { kind: "end" }] }]);
  }

  /** @param {File} file */
  async function fromFile(file) {
    if (!/\.json$/i.test(file.name)) return importSheet(file, fromSheet);
    const { evenings, faults } = await readBackup(file);
    if (faults.length) toast(faults[0]);
    offerMore(evenings);
  }

  async function fromLink() {
    const link = await askText(t("Paste a shared slate's link"), t("Link"), { limit: LONGEST_LINK });
    if (link === null) return;
    const slate = /#follow=([\w-]+)/.exec(link)?.[1];
    if (!slate) throw new Error(t("This is no link to a shared slate."));
    offerMore([readEvening((await api("GET", `/api/slates/${slate}`)).evening)]);
  }

  /** @param {KeptGame} game */
  function gameLine(game) {
    const { evening, sides, totals } = game.state;
    /** @param {boolean} isTicked */
    function tick(isTicked) {
      game.isTicked = isTicked;
      sheet.redraw();
    }
    const scores = sides.map((name, side) => h("span", { class: "side" }, h("span", { class: "grow" }, h("bdi", null, name)), score(totals[side])));
    return h(
      "li",
      { "data-key": evening.id },
      checkbox(`${gameOf(evening).rules.title()} · ${dateText(isoDate(evening.started))}`, game.isTicked, tick, scores),
      season && game.isTicked && dateField(t("Played on"), game, "date", { min: season.from, max: season.to }),
    );
  }

  /** @param {[string, string]} person a key and a name */
  function matchLine([key, name]) {
    if (!matches.has(key)) matches.set(key, likeliestMember(club, name));
    /** @type {[string, string][]} */
    const options = sortedByName(club.members).map(({ id, name }) => [id, nameText(name)]);
    const list = select(name, [[NEW_MEMBER, t("A new member")], [NEW_GUEST, t("A new guest")], ...options], matches.get(key) ?? "", (id) => matches.set(key, id));
    return h("div", { class: "setting", "data-key": key }, h("bdi", null, name), list);
  }

  const content = () => [
    h(
      "div",
      null,
      action(t("A sheet, or a phone's backup"), () => chooseFile(".json,.csv,.tsv,.txt,.xlsx", (file) => showingErrors(() => fromFile(file))()), { kind: "line", icon: "upload" }),
      action(t("Paste a shared slate's link"), fromLink, { kind: "line", icon: "link" }),
    ),
    games.length ? h("ul", { class: "bare lines kept-games" }, games.map(gameLine)) : note(t("Finished games from this device's slate page show here too.")),
    season && ticked().length > 0 && note(t("The games of one day make one evening, or join the club's evening of that day.")),
    ticked().length > 0 && h("div", { class: "stack" }, h("h3", null, t("Who is who?")), [...new Map(ticked().flatMap(peopleIn))].map(matchLine)),
  ];

  async function send() {
    if (!ticked().length) throw new Error(t("Tick at least one game."));
    await sendGames(club, target, ticked(), matches).finally(sheet.redraw);
    await reload();
  }

  offer(allEvenings().stored.map(({ evening }) => evening), false);
  const sheet = openForm(t("Add games from a phone or a sheet"), content, t("Add these games"), send);
}
