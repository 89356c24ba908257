// The form that starts an evening or a tournament, or changes one. Every field has a default.

import { randomId } from "../../base/device.js";
import { h } from "../../base/dom.js";
import { choice, numberBox, segments, toggle } from "../../base/ui/controls.js";
import { t } from "../../i18n/translate.js";
import { dateField, input, nameField, openForm, readDecimal } from "../forms.js";
import { asSeatings, houseSeatings, setupsOf } from "../games.js";
import { note } from "../layout.js";
import { placesNote } from "../rankings/tournament.js";
import { ask, clubPath, create, tournamentPath } from "../requests.js";
import { seatingsEditor } from "../seatings-editor.js";
import { dateText, isoDate } from "../texts.js";

const DROPS = [0, 49];
const MOST_WEIGHT = 100;

/**
 * @param {import("../requests.js").Club} club @param {Record<string, import("../games.js").Game>} games
 * @param {import("./tables.js").Page} [page] of the tournament to change
 */
export function editTournament(club, games, page) {
  const before = page?.data.tournament;
  const key = randomId();
  const { name = "", date = isoDate(Date.now()), rank_by = "", drop = 0, weight = 1, final = false } = before ?? {};
  const game = before?.game ?? club.tournaments[0]?.game ?? Object.keys(games)[0];
  const seatings = before ? setupsOf(games[game], before.seatings) : houseSeatings(games[game], club);
  // An evening without a name is called by its date, and follows a change of it.
  const draft = { name: name === dateText(date) ? "" : name, date, game, seatings, rank_by, drop, weight: String(weight), final };

  /** @param {Partial<typeof draft>} changes */
  function set(changes) {
    Object.assign(draft, changes);
    sheet.redraw();
  }

  function rankingOptions() {
    /** @type {[string, string][]} */
    const ways = [["points", t("Points")], ["places", t("Places at the table")]];
    const dropLabel = t("Worst rounds that do not count");
    return [
      choice(t("Rank by"), before ? ways : [["", t("Automatic")], ...ways], draft.rank_by, (rank_by) => set({ rank_by })),
      note([t("Points can be added up only if every table is scored alike."), " ", placesNote()]),
      h("label", { class: "setting" }, dropLabel, numberBox(dropLabel, draft.drop, DROPS, (drop) => (draft.drop = drop))),
      h("label", { class: "setting" }, t("Weight in the season"), input(draft, "weight", { class: "number", inputmode: "decimal" })),
      toggle(t("A final"), draft.final, (final) => set({ final }), t("It counts in the season besides each member's best evenings.")),
    ];
  }

  const chooseGame = (/** @type {string} */ game) => set({ game, seatings: houseSeatings(games[game], club) });
  const content = () => [
    h("div", { class: "field-pair" }, nameField(t("Name"), draft, "name", { required: false, pattern: null, placeholder: t("Optional") }), dateField(t("Date"), draft, "date")),
    !before && segments(t("Game"), Object.values(games).map((each) => [each.name, each.rules.title()]), draft.game, chooseGame),
    seatingsEditor(games[draft.game], draft.seatings, (seatings) => set({ seatings })),
    Boolean(before?.rounds.length) && note(t("New rules apply from the next round.")),
    h("details", { open: Boolean(before) }, h("summary", null, t("Ranking")), h("div", { class: "stack" }, rankingOptions())),
  ];

  /** @returns {Record<string, unknown>} */
  const fields = () => ({
    name: draft.name.trim() || dateText(draft.date),
    date: draft.date,
    seatings: asSeatings(draft.seatings),
    // Even under the same rules, a side scores less at one size of table than at another.
    rank_by: draft.rank_by || (draft.seatings.length > 1 ? "places" : "points"),
    drop: draft.drop,
    weight: readDecimal(draft.weight),
    final: draft.final,
  });
  const unedited = fields();

  async function send() {
    if (!(readDecimal(draft.weight) <= MOST_WEIGHT)) throw new Error(t("The weight is a number from 0 to {most}, such as 1.5.", { most: MOST_WEIGHT }));
    if (page && before) {
      // Only what was edited is sent, so that another organiser's changes stay.
      const edited = Object.entries(fields()).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(unedited[name]));
      await page.change(ask("PATCH", tournamentPath(before.id), Object.fromEntries(edited)));
    } else {
      location.hash = `tournament=${(await create(`${clubPath(club.id)}/tournaments`, { ...fields(), game: draft.game, key })).id}`;
    }
  }

  const sheet = openForm(before?.name ?? t("Start an evening"), content, before ? t("Save") : t("Start"), send, draft);
}
