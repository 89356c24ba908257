// What a Coiffeur hint shows beyond its ranking: a declaration's counted fact, and two sheets of guesses.

import { h, useStyles } from "../../../base/dom.js";
import { button } from "../../../base/ui/controls.js";
import { differ } from "../../../coach/choices.js";
import { messageText } from "../../../i18n/names.js";
import { t } from "../../../i18n/translate.js";
import { openHoldings } from "./holdings.js";
import { openLine } from "./line.js";

/** @typedef {import("./guesses.js").Hint} Hint */

void useStyles(new URL("details.css", import.meta.url));

/** What the hand brings to a contract. A card's fact is shown with its line. @param {import("./guesses.js").Choice} choice */
export const choiceDetails = ({ action, fact, reason }) => !action.startsWith("play ") && differ(fact, reason) && messageText(fact);

/** @param {Hint} hint @param {import("../../../coach/choices.js").Setting} setting @param {string} [picked] */
export const hintDetails = (hint, setting, picked) =>
  h(
    "div",
    { class: "hint-details" },
    button(t("How it may go on"), () => openLine(hint, setting, picked), { kind: "small" }),
    hint.holdings.length > 0 && button(t("Who holds what?"), () => openHoldings(hint, setting.rules), { kind: "small" }),
  );
