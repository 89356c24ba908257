// The moves of Ribs, as the coach names and shows them. See coach/plugins.js.

import { rankFace } from "../../../cards/card.js";
import { rankName } from "../../../i18n/names.js";
import { t, tc } from "../../../i18n/translate.js";

export { choiceDetails, hintDetails, noteDetails } from "./odds.js";

/** @param {string} action @param {{lemons: string}} rules */
export function moveName(action, { lemons }) {
  const [verb, ...words] = action.split(" ");
  if (verb === "pass") return tc("ribs", "Pass");
  if (verb === "bid") return t("Bid {bid}", { bid: words[0] });
  const [first, second] = words.map((rank) => (rank === "7" && lemons !== "off" ? t("Lemon") : rankName(rank)));
  const pair = t("{first} and {second}", { first, second });
  if (verb === "play") return pair;
  return verb === "fold" ? t("Fold {pair}", { pair }) : t("{pair} as the ribs", { pair });
}

/** @param {string} action @param {{lemons: string}} rules */
export function movePicture(action, rules) {
  const ranks = action.split(" ").slice(1);
  return ranks.length === 2 ? ranks.map((rank) => rankFace(rank, rules)) : [];
}
