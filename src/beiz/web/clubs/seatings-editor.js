// The editor of a game's sizes of table, each with its rules. The draw prefers the first.

import { h } from "../base/dom.js";
import { button, iconButton, select } from "../base/ui/controls.js";
import { t, tn } from "../i18n/translate.js";
import { editRules } from "../rules/editor.js";
import { everySize, usualSeatings, withRulesOf } from "./games.js";
import { action, lineList, lineText, note } from "./layout.js";

/** @typedef {import("./games.js").Setup} Setup */

/** @param {import("./games.js").Game} game @param {Setup[]} seatings @param {(seatings: Setup[]) => unknown} change */
export function seatingsEditor(game, seatings, change) {
  /** @param {Setup} setup */
  async function edit(setup) {
    const edited = await editRules(game.name, game.catalogue, setup);
    if (!edited) return;
    const kept = seatings.filter((each) => each === setup || each.players !== edited.players);
    change(kept.map((each) => (each === setup ? edited : each)));
  }

  /** @param {Setup} setup @param {number} index */
  function line(setup, index) {
    const others = seatings.filter((each) => each !== setup);
    const { players } = setup;
    const notes = [index === 0 && others.length > 0 && t("Preferred"), Boolean(game.rules.whyUnplayable?.(setup)) && t("Real cards only")];
    return h(
      "li",
      { class: "with-tools", "data-key": players },
      action(lineText(game.rules.headline(setup), notes), () => edit(setup), { kind: "line", icon: "edit" }),
      index > 0 && iconButton("up", t("Prefer tables of {players}", { players }), () => change([setup, ...others])),
      others.length > 0 && iconButton("trash", t("No tables of {players}", { players }), () => change(others)),
    );
  }

  const missing = everySize(game, "full").filter(({ players }) => !seatings.some((each) => each.players === players));
  /** @type {[number, string][]} */
  const sizes = missing.map(({ players }, index) => [index, tn("{n} player", "{n} players", players)]);
  const add = (/** @type {number} */ index) => index >= 0 && change([...seatings, withRulesOf(game, missing[index], seatings[0])]);
  const alike = seatings.map((setup) => withRulesOf(game, setup, seatings[0]));
  return h(
    "div",
    { class: "stack" },
    lineList(seatings.map(line)),
    h(
      "div",
      { class: "cluster" },
      h("small", null, t("Standard rules:")),
      button(t("Short game"), () => change(usualSeatings(game, "short")), { kind: "small" }),
      button(t("Full game"), () => change(usualSeatings(game, "full")), { kind: "small" }),
      JSON.stringify(alike) !== JSON.stringify(seatings) && button(t("Use the first rules for every size"), () => change(alike), { kind: "small" }),
    ),
    sizes.length > 0 && select(t("Add a size of table"), [[-1, t("Add a size of table")], ...sizes], -1, add),
    seatings.length > 1 && note(t("The draw uses the other sizes only to seat everybody.")),
  );
}
