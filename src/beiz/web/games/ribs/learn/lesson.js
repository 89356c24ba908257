// The texts of the guided Ribs game, whose moves are in lesson.json. See learn/lesson.js.

import { t } from "../../../i18n/translate.js";

/** @param {string[]} names by seat @returns {import("../../../learn/lesson.js").Step[]} */
export const steps = ([, left, opposite, right]) => [
  {
    at: 0,
    text: t("Welcome! Ribs has no suits. You play your eight cards two at a time, in four tricks, and try to win the most points."),
  },
  {
    at: 0,
    text: t("A king, queen or jack counts 2 points, and a number 1. The ace is the highest card, but counts nothing."),
  },
  {
    at: 1,
    asks: true,
    text: t("Each trick starts with an auction. A bid is a promise to beat cards worth that many points. {name} opened with 2. Bid 3.", { name: right }),
  },
  {
    at: 5,
    asks: true,
    text: t("The others passed, so you are the bidder. You hide two cards, the ribs. Pick an ace and the king, and lay them."),
  },
  {
    at: 9,
    lingers: true,
    text: t("No card is above your ribs, so all pairs are beaten. They count 8, and you promised 3. You take them and the ribs: 10 points!"),
  },
  {
    at: 9,
    asks: true,
    text: t("The last bidder opens the next auction, and the opener must bid 2."),
  },
  {
    at: 13,
    asks: true,
    text: t("{name} has bid 3. Your best ribs are gone, so pass.", { name: left }),
  },
  {
    at: 17,
    asks: true,
    text: t("A pair is safe if one card is above both ribs, and neither has the rank of a rib. You must guess: play the ace and the 7."),
  },
  {
    at: 18,
    lingers: true,
    text: t("The ribs were queen and 9. Your ace is above both and nothing matches, so your pair is safe. You keep its 1 point."),
  },
  {
    at: 18,
    lingers: true,
    text: t("{name} had a king, which is above the ribs too. But the 9 beside it matches a rib, so that pair is beaten.", { name: opposite }),
  },
  {
    at: 21,
    asks: true,
    text: t("The bids are rising, and you hold no ace or king. Pass."),
  },
  {
    at: 27,
    asks: true,
    text: t("{name} needs 5, and would beat your cards. Once a deal you may fold a pair face down. Pick a queen and the jack, and tap Fold.", { name: opposite }),
  },
  {
    at: 29,
    lingers: true,
    text: t("Folded cards count for nobody. {name} beat only 4, so the bid fails: the others keep their pairs, and the ribs are thrown away.", { name: opposite }),
  },
  {
    at: 31,
    asks: true,
    text: t("The last trick. Your queen and 8 would be weak ribs, so pass once more."),
  },
  {
    at: 35,
    asks: true,
    text: t("You have used your fold, so play your last pair face up. What can {name} be hiding?", { name: right }),
  },
  {
    at: 38,
    lingers: true,
    text: t("Queen and 8, exactly your pair! That cracks the ribs, and you take every card on the table: 10 points."),
  },
  {
    at: 38,
    text: t("Your 21 points are the best score, which wins a game. A match takes several games. That is Ribs: you are ready!"),
  },
];
