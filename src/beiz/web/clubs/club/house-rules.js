// A club's house rules for each game, with which its evenings and online tables start.

import { h } from "../../base/dom.js";
import { button } from "../../base/ui/controls.js";
import { t } from "../../i18n/translate.js";
import { panel } from "../../players/section.js";
import { rulesSummary } from "../../rules/summary.js";
import { openForm } from "../forms.js";
import { asSeatings, houseSeatings } from "../games.js";
import { note } from "../layout.js";
import { ask, clubPath } from "../requests.js";
import { seatingsEditor } from "../seatings-editor.js";

/**
 * @typedef {import("../games.js").Game} Game
 * @typedef {import("../live-page.js").Page<{club: import("../requests.js").Club, games: Record<string, Game>}>} Page
 */

/** @param {Page} page @param {Game} game */
function edit(page, game) {
  const draft = { seatings: houseSeatings(game, page.data.club) };
  function save() {
    const { id, house_rules } = page.data.club;
    const all = Object.entries({ ...house_rules, [game.name]: draft.seatings }).map(([name, seatings]) => [name, asSeatings(seatings)]);
    return page.change(ask("PATCH", clubPath(id), { house_rules: Object.fromEntries(all) }));
  }
  const content = () =>
    seatingsEditor(game, draft.seatings, (seatings) => {
      draft.seatings = seatings;
      sheet.redraw();
    });
  const sheet = openForm(game.rules.title(), content, t("Save"), save, draft);
}

/** @param {Game} game @param {import("../games.js").Setup[]} setups */
export const seatingsSummary = ({ rules }, setups) =>
  setups.map((setup) => h("details", null, h("summary", null, rules.headline(setup)), rulesSummary(rules, setup)));

/** @param {Page} page */
export function houseRulesPanels(page) {
  const { club, games } = page.data;
  const panels = Object.values(games).map((game) =>
    panel(
      game.rules.title(),
      seatingsSummary(game, houseSeatings(game, club)),
      club.me.organiser && button(t("Change the rules"), () => edit(page, game), { icon: "edit" }),
    ),
  );
  return [...panels, note(t("New evenings and online tables start with these rules."))];
}
