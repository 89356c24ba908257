// The texts of the guided Coiffeur game, whose moves are in lesson.json. See learn/lesson.js.

import { cardName, contractName, suitName } from "../../../i18n/names.js";
import { t } from "../../../i18n/translate.js";

/** @param {string[]} names by seat @returns {import("../../../learn/lesson.js").Step[]} */
export function steps([, right, partner, left]) {
  const suit = suitName("bells");
  const [top, bottom] = [contractName("obenabe"), contractName("undenufe")];
  return [
    {
      at: 0,
      panel: "seats",
      text: t("Welcome! You play with {partner}, who sits opposite. In a trick everybody plays one card, and the best card takes all four.", { partner }),
    },
    {
      at: 0,
      panel: "board",
      text: t("The points in your tricks go on this slate. Each team fills each row once, and the row's factor multiplies them."),
    },
    {
      at: 0,
      asks: true,
      text: t("Five {suit} are a strong hand, worth the joker row, which allows any contract. Tap its +, then choose {suit} as trump.", { suit }),
    },
    {
      at: 1,
      asks: true,
      text: t("Trumps beat all other suits. The highest trump is the {card}, called the Puur. Tap it to lead.", { card: cardName("BU") }),
    },
    {
      at: 5,
      lingers: true,
      text: t("Everybody had to follow with a trump, and yours is the highest. The trick brings 37 points; the Puur alone counts 20."),
    },
    {
      at: 5,
      asks: true,
      text: t("Whoever takes a trick leads to the next. In the other suits the ace is highest. Lead the {card}.", { card: cardName("RA") }),
    },
    {
      at: 9,
      lingers: true,
      text: t("Yours again. An ace counts 11, and {partner} gave you a card worth 10. Partners help each other.", { partner }),
    },
    {
      at: 9,
      asks: true,
      text: t("You need not take every trick yourself. Lead the {card}, which is worth nothing.", { card: cardName("S7") }),
    },
    {
      at: 13,
      lingers: true,
      text: t("{partner} takes it with the ace. Your partner's points are yours too.", { partner }),
    },
    {
      at: 15,
      asks: true,
      text: t("{name} has trumped with the ace. You may not undertrump, that is play a lower trump. But one of yours is higher. Can you find it?", { name: left }),
      wrong: t("That is allowed, but leaves the trick to {name}. Among trumps, the 9 comes right after the Puur.", { name: left }),
    },
    {
      at: 17,
      lingers: true,
      text: t("Well done! The 9 of trumps is called the Nell. Only the Puur beats it, and it counts 14."),
    },
    {
      at: 17,
      asks: true,
      text: t("Keep your small trumps for later. Lead the {card}.", { card: cardName("R6") }),
    },
    {
      at: 21,
      lingers: true,
      text: t("{name} takes this one with the king, and leads next.", { name: right }),
    },
    {
      at: 24,
      asks: true,
      text: t("Here lie 21 points. You could follow suit, but in Jass you may trump instead. Even the {card} beats that ace.", { card: cardName("B6") }),
    },
    {
      at: 25,
      lingers: true,
      text: t("Yours! Now you know how trumps work, so let us skip to the end of the deal."),
    },
    {
      at: 37,
      jumps: true,
      lingers: true,
      panel: "board",
      text: t("Your team took 144 of the 157 points. That is 14 full tens, times 3: you write 42. Only the team that declares writes."),
    },
    {
      at: 40,
      panel: "seats",
      jumps: true,
      asks: true,
      text: t("A new deal, and a weak hand. You may pass the choice on, as the other three did. Tap Pass."),
    },
    {
      at: 42,
      text: t("All have passed, so {name}, who was asked first, is in the barrel and must declare. The choice is {contract}.", { name: right, contract: bottom }),
    },
    {
      at: 42,
      text: t("Two contracts have no trump. In {top} the ace is highest. In {bottom} the order is upside down.", { top, bottom }),
    },
    {
      at: 45,
      asks: true,
      text: t("With no trump, you must follow suit if you can. Which of your cards takes this trick?"),
      wrong: t("That is allowed, but loses the trick. In {contract} the 6 is highest.", { contract: bottom }),
    },
    {
      at: 46,
      lingers: true,
      text: t("Right! Every point that you take is one that they cannot write. Let us skip to the end again."),
    },
    {
      at: 78,
      jumps: true,
      lingers: true,
      panel: "board",
      text: t("They took 132 points: 13 tens, times 2, makes 26. You lead by 42 to 26. When the slate is full, the higher total wins."),
    },
    {
      at: 78,
      lingers: true,
      panel: "board",
      text: t("That is Coiffeur: spend good hands on high factors, and poor hands on low ones. You are ready!"),
    },
  ];
}
