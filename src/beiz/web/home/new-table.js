// Opening a table: against bots in two taps, or for friends with house rules.

import { button, field, segments } from "../base/ui/controls.js";
import { openSheet } from "../base/ui/dialog.js";
import { fill, h } from "../base/dom.js";
import { load, save } from "../base/storage.js";
import { howToPlay } from "../learn/guide/open.js";
import { levelChooser, nameBox, usualLevel } from "../room/client/server-info.js";
import { openTable } from "../room/client/create-table.js";
import { editRules } from "../rules/editor.js";
import { houseRules } from "../rules/summary.js";
import { t } from "../i18n/translate.js";

/** @typedef {import("../rules/games.js").Setup} Setup */

/**
 * A game as this server offers it.
 * @typedef {object} Offered
 * @property {string} name
 * @property {import("../rules/games.js").GameRules} game
 * @property {any} catalogue
 * @property {string[]} bots
 * @property {import("../room/client/server-info.js").Offer} offer
 */

/** The house rules last played here, if they are still valid. @param {Offered} offered */
function lastSetup({ name, game, catalogue }) {
  try {
    const last = load(`last-rules.1.${name}`, null);
    return last ? game.complete(catalogue, last) : game.usual(catalogue);
  } catch {
    return game.usual(catalogue);
  }
}

/** @param {Offered} offered */
export function playBots(offered) {
  const { name, game, catalogue, bots } = offered;
  const tables = game.quickGames(catalogue);
  const usual = tables.findIndex((each) => each.usual);
  const remembered = load(`quick.1.${name}`, usual);
  const start = remembered in tables ? remembered : usual;
  const deal = (/** @type {Setup} */ setup) => openTable(setup, usualLevel(bots));
  const lengths = h("div", { class: "lengths" });

  /** @param {number} index */
  function choose(index) {
    const { short, full } = tables[index];
    /** @param {string} label @param {Setup} setup */
    const dealer = (label, setup) =>
      button([label, h("small", null, game.length(setup))], () => deal(setup), { kind: "primary" });
    fill(lengths, dealer(t("Short game"), short), dealer(t("Full game"), full));
    save(`quick.1.${name}`, index);
  }

  async function ownRules() {
    const setup = await editRules(name, catalogue, lastSetup(offered));
    if (!setup) return;
    save(`last-rules.1.${name}`, setup);
    await deal(setup);
  }

  choose(start);
  const content = [
    segments(t("Players"), tables.map((each, index) => [index, each.label]), start, choose),
    levelChooser(bots),
    button(t("Play by house rules"), ownRules, { kind: "line", icon: "edit" }),
  ];
  openSheet(t("{game} against bots", { game: game.title() }), content, { actions: lengths });
}

/** @param {Offered} offered @param {Setup} [setup] */
export async function playFriends(offered, setup = lastSetup(offered)) {
  const { name, game, catalogue, offer } = offered;
  const rules = h("div", { class: "stack" });
  const form = h("form", null, field(t("Your name"), nameBox(offer)));
  const submit = button(t("Open the table"), open, { kind: "primary" });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit.click();
  });

  async function open() {
    if (!form.reportValidity()) return;
    save(`last-rules.1.${name}`, setup);
    await openTable(setup);
  }

  async function change() {
    setup = (await editRules(name, catalogue, setup)) ?? setup;
    await showRules();
  }

  async function showRules() {
    const headline = h("h3", null, game.headline(setup));
    const edit = button(t("Change"), change, { kind: "small", icon: "edit", "aria-label": t("Change the rules") });
    const guide = game.extras.includes("learn") && button(t("How to play"), () => howToPlay(setup), { kind: "line", icon: "help" });
    fill(rules, h("div", { class: "setting" }, headline, edit), await houseRules(setup), guide);
  }

  await showRules();
  openSheet(t("{game} with friends", { game: game.title() }), [form, rules], { actions: submit });
}
