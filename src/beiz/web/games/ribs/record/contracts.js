// The words of a player's record by bid.

import { t } from "../../../i18n/translate.js";

export const label = (/** @type {string} */ bid) => bid;
export const heading = () => t("By bid");
export const columns = () => [t("Bid"), t("As bidder"), t("Average points"), t("Bids made")];
