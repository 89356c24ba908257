// The guide's chapter on the three conventions between partners. Tests check its examples against the bots'.

import { cardName } from "../../../i18n/names.js";
import { t } from "../../../i18n/translate.js";
import { cardLine, example } from "../../../learn/guide/pictures.js";
import { picturedCard } from "./tricks.js";

/** A hand with the card to play marked, beside the trick that gives the cue. @param {string} convention @param {string} caption @param {string} hand @param {string} best @param {[string, string]} [cue] A title and cards. */
function signal(convention, caption, hand, best, cue) {
  const held = cardLine(hand.split(" ").map((card) => picturedCard(card, { look: card === best && "best" })), t("Your cards"));
  const before = cue && cardLine(cue[1].split(" ").map((card) => picturedCard(card)), cue[0]);
  return example("signal", [before, held], caption, { "data-convention": convention });
}

/** @returns {import("../../../learn/guide/guide.js").Chapter} */
export const partnersChapter = () => [
  t("What your partner expects"),
  t("You may not talk about your cards, but the cards that you play can tell a lot. Most players keep the three habits below. They are not rules, and they do not apply in a misère. The examples are played top-down, without trumps."),
  t("1. Lead the top of a run. If you hold several sure winners in a suit that is not trump, start with the best. Bottom-up, that is the 6 from 6, 7 and 8."),
  signal("top-of-a-run", t("Lead the {card}. After a lower one, your partner would think that you lack it.", { card: cardName("RA") }), "RO RK RA S7", "RA"),
  t("2. Throw away your weak suit first. When your partner has declared and you cannot follow suit, your first discard says: do not lead this suit. So do not take it from a suit in which you hold the best card."),
  signal("weak-discard", t("Throw the {card}, and keep the suit of your ace.", { card: cardName("S7") }), "S7 B7 BA", "S7", [t("Trick"), "RA R6"]),
  t("3. Heed your partner's first discard. When you have no sure winner left and must give up the lead, choose another suit than the one that your partner threw away first."),
  signal("partners-suit", t("Lead the {card}: your partner is more likely to win that suit.", { card: cardName("B8") }), "S8 B8", "B8", [t("Your partner threw"), "S7"]),
  t("Besides, put points on a trick that your partner is sure of. The bots Club and Expert keep these habits. Expert also draws conclusions from your cards, without trusting them blindly."),
];
