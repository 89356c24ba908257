// The form for Coiffeur's house rules.

import { h } from "../../../base/dom.js";
import { choice, numberBox, segments, toggle } from "../../../base/ui/controls.js";
import { t } from "../../../i18n/translate.js";
import { slateForm } from "./row-editor.js";

/** @typedef {import("../../../rules/plugins.js").Setup} Setup */

export const CARDS = 36;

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

/** @type {import("../../../rules/plugins.js").GameRules["form"]} */
export function form(catalogue, setup, onChange) {
  const { rules } = setup;
  const { presets, choices } = catalogue;
  const ownSlate = () => JSON.stringify(rules.rows) !== JSON.stringify(presets[rules.preset].rules.rows);

  /** @param {string} name @param {object} [kept] */
  function usePreset(name, kept = {}) {
    const { six_eleven, must_trump, match_points } = rules;
    const preset = structuredClone(presets[name]);
    Object.assign(rules, preset.rules, { six_eleven, must_trump, match_points }, kept);
    setup.players = preset.players;
    onChange();
  }
  /** @param {string} name */
  const set = (name) => (/** @type {unknown} */ value) => {
    rules[name] = value;
    onChange();
  };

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
  const matches = choices.match_points.map((/** @type {number} */ points) => [points, points]);
  const gustav = t("Tricks before Gustav turns");

  return [
    segments(t("Who plays"), Object.entries(seatingNames()), seatingOf(setup), (name) =>
      usePreset(name, ownSlate() ? { rows: rules.rows } : {}),
    ),
    choice(t("Slate"), slates, ownSlate() ? "" : rules.preset, (name) => name && usePreset(name)),
    slateForm(catalogue, rules, onChange),
    segments(t("Scoring"), scorings, rules.scoring, set("scoring")),
    rules.scoring === "points" && choice(t("Rounding"), roundings, rules.rounding, set("rounding")),
    segments(t("Points for a match"), matches, rules.match_points, set("match_points")),
    toggle(t("Sixes count 11"), rules.six_eleven, set("six_eleven"),
      t("Played from the bottom, a six counts 11 and an ace nothing.")),
    toggle(t("Must trump"), rules.must_trump, set("must_trump"),
      t("Whoever cannot follow suit must trump, unless a trump has been played.")),
    hasGustav(setup) &&
      h(
        "label",
        { class: "setting" },
        gustav,
        numberBox(gustav, rules.gustav_switch, [1, CARDS / setup.players - 1], set("gustav_switch")),
      ),
  ];
}

/** @param {Setup} setup */
export const hasGustav = ({ rules }) =>
  rules.rows.some((/** @type {{contracts: string[]}} */ row) => row.contracts.some((name) => name.startsWith("gustav")));
