// Coiffeur's moves, as the coach names and shows them. See coach/plugins.js.

import { preferences } from "../../../base/preferences.js";
import { cardFace, contractIcon } from "../../../cards/card.js";
import { cardName, contractName, rowTitle } from "../../../i18n/names.js";
import { t } from "../../../i18n/translate.js";

export { choiceDetails, hintDetails } from "./details.js";

/** @param {string} action @param {import("../scoring.js").Rules} rules */
export function moveName(action, rules) {
  const [verb, what, contract] = action.split(" ");
  if (verb === "pass") return t("Pass");
  if (verb === "play") return cardName(what);
  const [row] = rules.rows.filter(({ id }) => id === what);
  const stake = t("{row} ×{factor}", { row: rowTitle(row), factor: row.factor });
  return contract === what && !row.name ? stake : t("{name}: {what}", { name: stake, what: contractName(contract) });
}

/** @param {string} action */
export function movePicture(action) {
  const [verb, card, contract] = action.split(" ");
  const { look } = preferences();
  if (verb === "pass") return [];
  return [verb === "play" ? cardFace(card, look) : contractIcon(contract, look)];
}
