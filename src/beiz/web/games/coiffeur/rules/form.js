// The form for Coiffeur's house rules.

import { h } from "../../../base/dom.js";
import { choice, numberBox, segments, toggle } from "../../../base/ui/controls.js";
import { t } from "../../../i18n/translate.js";
import { DEAL_POINTS } from "../scoring.js";
import { slateForm } from "./row-editor.js";

/** @typedef {import("../../../rules/plugins.js").Setup} Setup */

export const CARDS = 36;
/** As in the Python rules, these options are left out while they are 0. */
export const UNSET = { match_bonus: 0, no_trick_penalty: 0 };

/** @param {Record<string, any>} rules Is changed. */
export function dropUnset(rules) {
  for (const name of Object.keys(UNSET)) if (!rules[name]) delete rules[name];
}

/** Who plays with whom, by the name of its usual preset. @param {Setup} setup */
export const seatingOf = ({ players, rules }) =>
  players === 3 ? "three" : rules.teams ? "teams" : "four";

export const seatingNames = () => ({
  three: t("Three alone"),
  teams: t("Two teams"),
  four: t("Four alone"),
});

/** @param {string} preset */
function presetName(preset) {
  /** @type {Record<string, string>} */
  const names = {
    three: t("Classic"),
    teams: t("Classic"),
    four: t("Classic"),
    "teams-10": t("With Slalom and Gustav"),
    "teams-12": t("All twelve rows"),
    "three-10": t("Ten rows, for points"),
    "three-short": t("Short"),
    "teams-short": t("Short"),
  };
  return names[preset] ?? preset;
}

/** Edited rows that wait for their number of players to be chosen again. @type {WeakMap<Setup, Record<number, object>>} */
const setAside = new WeakMap();

/** @type {import("../../../rules/plugins.js").GameRules["form"]} */
export function form(catalogue, setup, onChange, forPlay) {
  const { rules } = setup;
  const { presets, limits } = catalogue;
  const ownSlate = () => JSON.stringify(rules.rows) !== JSON.stringify(presets[rules.preset].rules.rows);

  /** @param {string} name @param {object} [kept] */
  function usePreset(name, kept = {}) {
    const { six_eleven, must_trump, match_points } = rules;
    const preset = structuredClone(presets[name]);
    Object.assign(rules, preset.rules, { six_eleven, must_trump, match_points }, kept);
    setup.players = preset.players;
    onChange();
  }
  /** Three players have another slate than four. @param {string} name */
  function useSeating(name) {
    const edited = { ...setAside.get(setup), [setup.players]: ownSlate() ? { rows: rules.rows } : {} };
    setAside.set(setup, edited);
    usePreset(name, edited[presets[name].players]);
  }
  /** @param {string} name */
  const set = (name) => (/** @type {unknown} */ value) => {
    rules[name] = value;
    dropUnset(rules);
    onChange();
  };
  /** @param {string} label @param {string} name @param {[number, number]} range */
  const number = (label, name, range) =>
    h("label", { class: "setting", "data-key": `setting ${name}` }, label, numberBox(label, rules[name] ?? 0, range, set(name)));

  /** @type {[string, string][]} */
  const slates = Object.keys(presets)
    .filter((name) => seatingOf(presets[name]) === seatingOf(setup))
    .map((name) => [name, presetName(name)]);
  if (ownSlate()) slates.push(["", t("Your own")]);
  /** @type {[string, string][]} */
  const scorings = [["marks", t("Sticks and potatoes")], ["points", t("Points")]];
  /** @type {[string, string][]} */
  const roundings = [
    ["tens-down", t("Tens, rounded down")],
    ["tens-nearest", t("Nearest ten")],
    ["none", t("No rounding")],
  ];

  return [
    segments(t("Who plays"), Object.entries(seatingNames()), seatingOf(setup), useSeating),
    choice(t("Slate"), slates, ownSlate() ? "" : rules.preset, (name) => name && usePreset(name)),
    slateForm(catalogue, rules, onChange, forPlay),
    segments(t("Scoring"), scorings, rules.scoring, set("scoring")),
    rules.scoring === "points" && choice(t("Rounding"), roundings, rules.rounding, set("rounding")),
    number(t("Points for a match"), "match_points", [DEAL_POINTS, limits.match_points]),
    rules.scoring === "points" && [
      number(t("Bonus for a match"), "match_bonus", [0, limits.bonus]),
      number(t("Penalty for no trick"), "no_trick_penalty", [0, limits.bonus]),
      h("small", null, t("Bonus and penalty go straight into the total: they are neither rounded nor multiplied.")),
    ],
    toggle(t("Sixes count 11"), rules.six_eleven, set("six_eleven"),
      t("Played from the bottom, a six counts 11 and an ace nothing.")),
    toggle(t("Must trump"), rules.must_trump, set("must_trump"),
      t("Whoever cannot follow suit must trump, unless a trump has been played.")),
    hasGustav(setup) && number(t("Tricks before Gustav turns"), "gustav_switch", [1, CARDS / setup.players - 1]),
  ];
}

/** @param {Setup} setup */
export const hasGustav = ({ rules }) =>
  rules.rows.some((/** @type {{contracts: string[]}} */ row) => row.contracts.some((name) => name.startsWith("gustav")));
