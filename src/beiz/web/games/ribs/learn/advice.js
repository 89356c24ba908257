// The guide's last chapter: the firm lessons of docs/ribs-strategy.md.

import { t } from "../../../i18n/translate.js";

/** What two random cards are worth. Auctions between experts end near this much for each opponent. */
const POINTS_A_PAIR = 2.5;

/** @param {import("../../../rules/plugins.js").Setup} setup @returns {import("../../../learn/guide/guide.js").Chapter} */
export const advice = ({ players, rules }) => [
  t("How to play well"),
  (rules.chips || rules.lemons !== "off") && t("These lessons come from the game without chips or lemons."),
  t("Count your aces. They score nothing, but they win deals."),
  t("Let nobody have a cheap bid: one made bid nearly always wins the deal. At this table, good players bid up to about {bid}, although most such bids fail.", { bid: Math.round(POINTS_A_PAIR * (players - 1)) }),
  t("An ace with a low card makes good ribs, and two aces waste one. But vary your ribs, or they will be cracked."),
  rules.folding && t("Fold a low pair when that may just make the bid fail. This pays at a small table, before the last trick. Against a bid that fails anyway, a fold only throws cards away."),
];
