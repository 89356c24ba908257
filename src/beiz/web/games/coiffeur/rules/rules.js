// Coiffeur's house rules: their defaults, their form and their description. See rules/plugins.js.

import { h } from "../../../base/dom.js";
import { preferences } from "../../../base/preferences.js";
import { cardFace } from "../../../cards/card.js";
import { contractName, rowTitle } from "../../../i18n/names.js";
import { listOf, t, tn } from "../../../i18n/translate.js";
import { check, withOverrides, within } from "../../../rules/validation.js";
import { DEAL_POINTS } from "../scoring.js";
import { CARDS, UNSET, dropUnset, hasGustav, seatingNames, seatingOf } from "./form.js";
import { iconOf } from "./row-editor.js";
import { briefRows, fullRows, sameContracts } from "./rows.js";

export { form } from "./form.js";

/** @typedef {import("../../../rules/plugins.js").GameRules} GameRules */
/** @typedef {import("../../../rules/plugins.js").Setup} Setup */
/** @typedef {import("./rows.js").Row} Row */

/** @type {GameRules["extras"]} */
export const extras = ["learn", "coach", "sheet"];
export const title = () => t("Coiffeur");
export const blurb = () => t("The Swiss Jass with a slate: every contract once. For 3 or 4.");
export const showcase = () => ["S10", "RO", "BU"].map((card) => cardFace(card, preferences().look));

/** @type {GameRules["complete"]} */
export function complete(catalogue, { players, rules: given = {} }) {
  const three = players === 3 || (players == null && !given.teams);
  const name = given.preset ?? (three ? "three" : given.teams === false ? "four" : "teams");
  check(typeof name === "string" && Object.hasOwn(catalogue.presets, name), "preset");
  const preset = catalogue.presets[name];
  const { choices: { scoring, rounding }, limits } = catalogue;
  const rules = withOverrides({ ...preset.rules, ...UNSET }, given, { scoring, rounding });
  check(within(rules.match_points, [DEAL_POINTS, limits.match_points]), "match_points");
  for (const option of Object.keys(UNSET)) check(within(rules[option], [0, limits.bonus]), option);
  dropUnset(rules);
  check((players ?? preset.players) === preset.players, "players");
  check(!rules.teams || preset.players === 4, "teams");
  check(within(rules.gustav_switch, [1, CARDS / preset.players - 1]), "gustav_switch");
  rules.rows = fullRows(catalogue, rules.rows);
  return { game: "coiffeur", players: preset.players, rules };
}

/** @param {Setup} setup */
export function whyUnplayable({ rules }) {
  /** @type {Row[]} */
  const scored = rules.rows.filter((/** @type {Row} */ row) => !row.contracts.length);
  const row = scored.find(({ id }) => !id.startsWith("joker")) ?? scored[0];
  if (!row) return null;
  return t("The row {value} is only scored, so it needs real cards. To play here, give it a contract or remove it.", { value: rowTitle(row) });
}

/** @type {GameRules["brief"]} */
export const brief = (catalogue, setup) => ({
  ...setup,
  rules: { ...setup.rules, rows: briefRows(catalogue, setup.rules.rows) },
});

/** @type {GameRules["usual"]} */
export const usual = (catalogue) => complete(catalogue, { players: 4 });

/** @type {GameRules["quickGames"]} */
export function quickGames(catalogue) {
  const names = seatingNames();
  const preset = (/** @type {string} */ name, more = {}) =>
    complete(catalogue, { rules: { preset: name, ...more } });
  const { rows } = preset("teams-short").rules;
  return [
    { label: names.three, short: preset("three-short"), full: preset("three") },
    { label: names.teams, short: preset("teams-short"), full: preset("teams"), usual: true },
    { label: names.four, short: preset("four", { rows }), full: preset("four") },
  ];
}

/** @type {GameRules["sides"]} */
export const sides = ({ players, rules }) =>
  rules.teams ? [[0, 2], [1, 3]] : Array.from({ length: players }, (_, seat) => [seat]);

/** @param {Setup} setup */
export const length = (setup) =>
  tn("{n} deal", "{n} deals", setup.rules.rows.length * sides(setup).length);

/** @param {Setup} setup */
export const headline = (setup) => `${seatingNames()[seatingOf(setup)]} · ${length(setup)}`;

/** @param {Setup} setup */
export function picture({ rules }) {
  /** @param {Row} row */
  const line = (row) =>
    h("li", null, iconOf(row), h("span", { class: "grow" }, h("bdi", null, rowTitle(row))), h("bdi", null, `×${row.factor}`));
  return h("ol", { class: "chalkboard", "aria-label": t("Rows") }, rules.rows.map(line));
}

/** @param {Row[]} rows */
export function rowSentences(rows) {
  const onSlate = [...new Set(rows.flatMap((row) => row.contracts))];
  const isFreeJoker = (/** @type {Row} */ row) =>
    /^joker\d$/.test(row.id) && !row.name && onSlate.length > 0 && sameContracts(row.contracts, onSlate);
  const saysItself = (/** @type {Row} */ { id, contracts, name }) =>
    !name && (sameContracts(contracts, [id]) || sameContracts(contracts, [`${id}-obenabe`, `${id}-undenufe`]));
  const spelled = rows
    .filter((row) => !isFreeJoker(row) && !saysItself(row))
    .map((row) => {
      if (!row.contracts.length) return t("The row {row} is only scored: you play it your own way, with real cards.", { row: rowTitle(row) });
      const contracts = listOf(row.contracts.map((name) => contractName(name)), "disjunction");
      return t("The row {row} allows {contracts}.", { row: rowTitle(row), contracts });
    });
  return [...spelled, rows.some(isFreeJoker) && t("A joker allows any contract on this slate.")];
}

/** @param {Record<string, any>} rules */
export function scoringSentence({ scoring, rounding }) {
  if (scoring === "marks") {
    return t("The best score in a row gets as many sticks as its factor, and the worst as many potatoes.");
  }
  if (rounding === "none") return t("Card points are multiplied by the row's factor.");
  return rounding === "tens-down"
    ? t("Card points count in tens, rounded down, times the row's factor.")
    : t("Card points count in tens, rounded to the nearest, times the row's factor.");
}

/** What a match and no trick bring. @param {Record<string, any>} rules */
export function sweepSentences({ scoring, match_points, match_bonus, no_trick_penalty }) {
  const forMarks = scoring === "marks";
  return [
    t("Taking every trick is a match, and counts {points}.", { points: match_points }),
    forMarks && t("A match also takes a stick from each other side, and taking no trick gives each one."),
    !forMarks && match_bonus > 0 && t("Each match also adds {points} to the total, neither rounded nor multiplied.", { points: match_bonus }),
    !forMarks && no_trick_penalty > 0 && t("A declarer who takes no trick loses {points} from the total.", { points: no_trick_penalty }),
  ];
}

/** @param {Setup} setup */
export function sentences(setup) {
  const { rules, players } = setup;
  return [
    rules.teams
      ? t("Two teams play, with partners sitting opposite.")
      : t("{players} players each play for themselves.", { players }),
    t("Every side fills every row once, and the highest total wins."),
    ...rowSentences(rules.rows),
    scoringSentence(rules),
    ...sweepSentences(rules),
    rules.six_eleven && t("Played from the bottom, a six counts 11 and an ace nothing."),
    rules.must_trump
      ? t("Whoever cannot follow suit must trump, unless a trump has been played.")
      : t("Nobody has to trump."),
    hasGustav(setup) &&
      tn("Gustav turns after {n} trick.", "Gustav turns after {n} tricks.", rules.gustav_switch),
  ].filter((sentence) => typeof sentence === "string");
}
