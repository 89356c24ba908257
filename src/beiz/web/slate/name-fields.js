// The input fields for the players' names.

import { h } from "../base/dom.js";
import { field } from "../base/ui/controls.js";
import { t } from "../i18n/translate.js";
import { gameOf } from "./plugins.js";
import { knownNames, playerKey } from "./model/players.js";
import { allEvenings } from "./storage/store.js";

/** @typedef {import("./model/evening.js").Setup} Setup */

/** Short enough that a team's two names fit the limit for a name in a spreadsheet. */
export const MAX_TYPED_NAME_LENGTH = 40;

/** @param {number} seat */
const defaultName = (seat) => t("Player {number}", { number: seat + 1 });

/** The names as typed, with a number for each player who has none. @param {number} players @param {string[]} typed */
export const namesOf = (players, typed) => Array.from({ length: players }, (_, seat) => typed[seat]?.trim() || defaultName(seat));

/** The names of everybody who has played on this device, to be suggested. */
export const suggestedNames = () => knownNames(allEvenings().stored.map(({ evening }) => evening));

/**
 * @param {Setup} setup @param {string[]} typed By seat. @param {string[]} suggestions
 * @param {(seat: number, name: string) => unknown} onInput
 */
export function nameFields(setup, typed, suggestions, onInput) {
  const sides = gameOf(setup).model.sides(setup);
  const fields = Array.from({ length: setup.players }, (_, seat) => {
    const attributes = { maxlength: MAX_TYPED_NAME_LENGTH, list: "known-names", autocomplete: "off", autocapitalize: "words", dir: "auto" };
    const oninput = (/** @type {{currentTarget: HTMLInputElement}} */ event) => onInput(seat, event.currentTarget.value);
    const box = h("input", { value: typed[seat] ?? "", "data-key": `name ${seat}`, oninput, ...attributes });
    const inTeam = t("Player {number}, team {team}", { number: seat + 1, team: (seat % sides) + 1 });
    return field(sides < setup.players ? inTeam : defaultName(seat), box);
  });
  const list = h("datalist", { id: "known-names" }, suggestions.map((value) => h("option", { value })));
  return h("div", { class: "slate-names" }, fields, list);
}

/** Throws if two opponents have one name, since the totals could not tell them apart. @param {Setup} setup @param {string[]} typed */
export function readNames(setup, typed) {
  const sides = gameOf(setup).model.sides(setup);
  const names = namesOf(setup.players, typed);
  const keys = names.map(playerKey);
  const twice = names.find((_, seat) => keys.indexOf(keys[seat]) % sides !== seat % sides);
  if (twice) throw new Error(t("Two players are called {name}. Add a letter to one.", { name: twice }));
  return names;
}
