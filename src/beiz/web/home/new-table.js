// Opening a table: against bots in two taps, or for friends with house rules.

import { button, field, segments } from "../base/ui/controls.js";
import { openSheet } from "../base/ui/dialog.js";
import { h } from "../base/dom.js";
import { load, save } from "../base/storage.js";
import { howToPlay } from "../learn/how-to-play.js";
import { levelChooser, nameBox, defaultLevel } from "../room/client/server-info.js";
import { openTable } from "../room/client/create-table.js";
import { editRules } from "../rules/editor.js";
import { rulesSummary } from "../rules/summary.js";
import { t } from "../i18n/translate.js";

/** @typedef {import("../rules/plugins.js").Setup} Setup */

/**
 * A game as this server offers it.
 * @typedef {object} OfferedGame
 * @property {string} name
 * @property {import("../rules/plugins.js").GameRules} game
 * @property {any} catalogue
 * @property {string[]} bots
 * @property {import("../room/client/server-info.js").ServerInfo} serverInfo
 */

/** The house rules last played here, if they are still valid. @param {OfferedGame} offered */
function lastSetup({ name, game, catalogue }) {
  try {
    const last = load(`last-rules.1.${name}`, null);
    return last ? game.complete(catalogue, last) : game.usual(catalogue);
  } catch {
    return game.usual(catalogue);
  }
}

/**
 * The house rules last played, for the players of `seating`. What does not suit those is left out.
 * @param {OfferedGame} offered @param {Setup} seating
 */
function lastSetupFor(offered, seating) {
  const { game, catalogue } = offered;
  const last = lastSetup(offered);
  const isSame = (/** @type {unknown} */ one, /** @type {unknown} */ other) => JSON.stringify(one) === JSON.stringify(other);
  const seatsAlike = (/** @type {Setup} */ one, /** @type {Setup} */ other) => isSame(game.sides(one), game.sides(other));
  if (seatsAlike(last, seating)) return last;
  const usual = game.quickGames(catalogue).find(({ full }) => seatsAlike(full, last))?.full ?? last;
  let setup = seating;
  for (const [option, value] of Object.entries(last.rules)) {
    if (isSame(value, usual.rules[option])) continue;
    try {
      setup = game.complete(catalogue, { players: setup.players, rules: { ...setup.rules, [option]: value } });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return setup;
}

/** @param {OfferedGame} offered */
export function playBots(offered) {
  const { name, game, catalogue, bots } = offered;
  const tables = game.quickGames(catalogue);
  const usual = tables.findIndex((each) => each.usual);
  const remembered = load(`quick.1.${name}`, usual);
  let chosen = remembered in tables ? remembered : usual;
  const deal = (/** @type {Setup} */ setup) => openTable(setup, defaultLevel(bots));

  /** @param {number} index */
  function choose(index) {
    save(`quick.1.${name}`, (chosen = index));
    sheet.redraw();
  }

  /** @param {string} label @param {Setup} setup */
  const startButton = (label, setup) =>
    button([label, h("small", null, game.length(setup))], () => deal(setup), { kind: "primary" });

  async function ownRules() {
    const setup = await editRules(name, catalogue, lastSetupFor(offered, tables[chosen].full), { forPlay: true });
    if (!setup) return;
    save(`last-rules.1.${name}`, setup);
    await deal(setup);
  }

  const content = () => [
    segments(t("Players"), tables.map((each, index) => [index, each.label]), chosen, choose),
    levelChooser(bots, () => sheet.redraw()),
    button(t("Play by house rules"), ownRules, { kind: "line", icon: "edit" }),
  ];
  const actions = () =>
    h("div", { class: "lengths" }, startButton(t("Short game"), tables[chosen].short), startButton(t("Full game"), tables[chosen].full));
  const sheet = openSheet(t("{game} against bots", { game: game.title() }), content, { actions });
}

/** @param {OfferedGame} offered @param {Setup} [setup] */
export function playFriends(offered, setup = lastSetup(offered)) {
  const { name, game, catalogue, serverInfo } = offered;

  async function open() {
    if (!sheet.body.querySelector("form")?.reportValidity()) return;
    save(`last-rules.1.${name}`, setup);
    await openTable(setup);
  }

  /** Enter presses the button, which ignores repeats while the table is being made. @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    /** @type {HTMLElement} */ (sheet.dialog.querySelector(".sheet-actions button")).click();
  }

  async function change() {
    setup = (await editRules(name, catalogue, setup, { forPlay: true })) ?? setup;
    sheet.redraw();
  }

  function content() {
    const headline = h("h3", null, game.headline(setup));
    const edit = button(t("Change"), change, { kind: "small", icon: "edit", "aria-label": t("Change the rules") });
    const guide = game.extras.includes("learn") && button(t("How to play"), () => howToPlay(setup), { kind: "line", icon: "help" });
    return [
      h("form", { onsubmit }, field(t("Your name"), nameBox(serverInfo))),
      h("div", { class: "stack" }, h("div", { class: "setting" }, headline, edit), rulesSummary(game, setup), guide),
    ];
  }

  const actions = () => button(t("Open the table"), open, { kind: "primary" });
  const sheet = openSheet(t("{game} with friends", { game: game.title() }), content, { actions });
}
