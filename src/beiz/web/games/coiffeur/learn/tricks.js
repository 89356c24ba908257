// The guide's chapters on playing to a trick. Tests check their examples against the rules.

import { preferences } from "../../../base/preferences.js";
import { cardFace } from "../../../cards/card.js";
import { cardName, suitName } from "../../../i18n/names.js";
import { t } from "../../../i18n/translate.js";
import { cardLine, example, pictured } from "../../../learn/guide/pictures.js";

/** @typedef {import("../../../learn/guide/guide.js").Chapter} Chapter */

export const SAMPLE_TRUMP = "bells";

/** @param {string} card @param {{under?: number, look?: string | false}} [more] */
export function picturedCard(card, more = {}) {
  const name = cardName(card);
  const label = more.look === "barred" ? t("{card}, not allowed", { card: name }) : name;
  return pictured(card, cardFace(card, preferences().look), label, more);
}

/** @param {string} mode @param {string} trick @param {string} best */
function taken(mode, trick, best) {
  const cards = trick.split(" ").map((card) => picturedCard(card, { look: card === best && "best" }));
  return example("taken", cardLine(cards), t("The {card} takes this trick.", { card: cardName(best) }), { "data-mode": mode });
}

/** @param {string} rule @param {string} trick @param {string} hand @param {string} barred */
function choice(rule, trick, hand, barred) {
  const held = hand.split(" ").map((card) => picturedCard(card, { look: barred.split(" ").includes(card) && "barred" }));
  const lines = [cardLine(trick.split(" ").map((card) => picturedCard(card)), t("Trick")), cardLine(held, t("Your cards"))];
  return example("choice", lines, rule, { "data-mode": SAMPLE_TRUMP });
}

/** @returns {Chapter} */
export const tricksChapter = () => [
  t("Tricks"),
  t("The declarer leads, and everybody adds one card. Follow suit if you can; otherwise play any card. The best card of the suit led takes the trick, and its player leads next."),
  taken("obenabe", "R9 RK SA", "RK"),
];

/** @param {import("../../../rules/plugins.js").Setup} setup @returns {Chapter} */
export const trumpsChapter = ({ rules }) => [
  t("Trumps"),
  t("A trump beats every other suit, and the highest trump takes the trick. In these examples {suit} are trump, and a dark card may not be played.", { suit: suitName(SAMPLE_TRUMP) }),
  taken(SAMPLE_TRUMP, "RA B6 R10", "B6"),
  choice(t("You may trump even if you could follow suit."), "RK", "R6 B7 SA", "SA"),
  rules.must_trump
    ? choice(t("If you cannot follow suit and no trump has been played, you must trump, unless the Puur is your only trump."), "RK", "B7 SA", "SA")
    : choice(t("Nobody has to trump."), "RK", "B7 SA", ""),
  choice(t("You may not undertrump: after another suit was led, your trump must beat every trump in the trick."), "RK B10", "R6 B7 BA", "B7"),
  choice(t("Only with nothing but trumps in your hand may you undertrump."), "RK B10", "B7 B8 BA", ""),
  choice(t("When trump is led, you must play a trump if you have one."), "B6", "BU B7 SA", "SA"),
  choice(t("But if your only trump is the highest, the Puur, you may hold it back."), "B6", "BU SA", ""),
];
