// Coiffeur's moves, as the coach names and shows them. See coach/games.js.

import { preferences } from "../../base/preferences.js";
import { cardFace, contractIcon } from "../../cards/card.js";
import { cardName, contractName, rowName } from "../../words/names.js";
import { t } from "../../words/translate.js";

const CARDS_SHOWN = 4;

/** @param {string} action @param {import("./scoring.js").Rules} rules */
export function moveName(action, rules) {
  const [verb, what, contract] = action.split(" ");
  if (verb === "pass") return t("Pass");
  if (verb === "play") return cardName(what);
  const row = t("{row} ×{factor}", { row: rowName(what), factor: rules.rows.find(({ id }) => id === what)?.factor });
  return contract === what ? row : t("{name}: {what}", { name: row, what: contractName(contract) });
}

/** @param {string} action */
export function movePicture(action) {
  const [verb, card, contract] = action.split(" ");
  const { look } = preferences();
  if (verb === "pass") return [];
  return [verb === "play" ? cardFace(card, look) : contractIcon(contract, look)];
}

/** After a pass, nobody knows yet what the points will be written in. @param {string} action */
export const hasPoints = (action) => action !== "pass";

/** A few cards, or else the pass and each open row's best contract. @param {import("../../coach/games.js").Choice[]} choices */
export function shortlist(choices) {
  if (choices[0].action.startsWith("play ")) return choices.slice(0, CARDS_SHOWN);
  const rows = choices.map(({ action }) => action.split(" ")[1]);
  return choices.filter((_, place) => rows.indexOf(rows[place]) === place);
}
