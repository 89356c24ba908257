// Every picture on one page, for whoever changes the drawings.

import { h } from "../base/dom.js";
import { cardBack, cardFace, contractIcon, rankFace } from "./card.js";
import { marks } from "./chalk.js";

const PACK = [..."ARSB"].flatMap((suit) =>
  "6 7 8 9 10 U O K A".split(" ").map((rank) => suit + rank),
);
const RIBS = "7 8 9 10 J Q K A".split(" ");
const LOOKS = [false, true].flatMap((fourColour) =>
  ["swiss", "french"].map((pack) => ({ pack, fourColour })),
);
const HAND = "A6 A10 AO R9 RU RK S7 SO SA B8 BU BA".split(" ");
const ICONS = `acorns roses shields bells trump obenabe undenufe no-trump slalom slalom-obenabe
  slalom-undenufe gustav gustav-obenabe gustav-undenufe tuo tuo-acorns tuo-roses tuo-shields
  tuo-bells misere misere-undenufe misere-slalom-obenabe misere-slalom-undenufe joker1 other`.split(/\s+/);

/** @param {string} name @param {Element[]} children */
const section = (name, children) => document.body.append(h("section", { class: name }, children));

for (const look of LOOKS) {
  section(
    look.pack + (look.fourColour ? "-four" : ""),
    PACK.map((card) => cardFace(card, look)),
  );
}
section("ribs", [...RIBS.map((rank) => rankFace(rank)), rankFace("7", { lemons: true })]);
section("fans", [
  ...LOOKS.map((look) =>
    h("div", { class: "fan" }, HAND.map((card) => cardFace(card, look))),
  ),
  h("div", { class: "fan" }, [
    ...RIBS.map((rank) => rankFace(rank, { lemons: true })),
    cardBack(),
    cardBack(),
    cardBack(),
  ]),
  cardBack(),
]);
for (const look of LOOKS.slice(0, 2))
  section(
    "icons",
    ICONS.map((id) => contractIcon(id, look)),
  );
section("chalk", [1, 3, 5, 13, 22, 45, -1, -4, -9, -45].map(marks));
