// The cards, as SVG. A card is 2:3, fills its parent's width, is hidden from screen
// readers (its button names it), and can be recognised by its left 30% alone.

import { backParts } from "./art/back.js";
import { figure } from "./art/figures.js";
import { corners, frame } from "./art/frame.js";
import { glyph } from "./art/glyphs.js";
import { PAPER, box, copy, doubled, node, picture, place } from "./art/pen.js";
import { banner, daus, frenchAce, frenchNumber, swissNumber } from "./art/pips.js";
import { RIBS_RANKS, ribsParts } from "./art/ribs.js";
import { suitOf } from "./pack.js";

export { contractIcon, suitIcon } from "./icons.js";
export { MAPPINGS, frenchSuit } from "./pack.js";

/** @typedef {import("./pack.js").Look} Look */

/** @type {Map<string, SVGElement>} */
const drawn = new Map();

/** Draws a card once, and returns copies of it. @param {string} key @param {() => SVGElement[]} parts */
function cachedCard(key, parts) {
  const card =
    drawn.get(key) ??
    picture(
      {
        viewBox: "0 0 200 300",
        width: "100%",
        display: "block",
        "stroke-width": 1.3,
        class: "card-art",
      },
      node("path", { d: box(200, 300, 1, 14), fill: PAPER, stroke: "#776c5a", "stroke-width": 2 }),
      parts(),
    );
  drawn.set(key, card);
  return copy(card);
}

/** @param {string} rank @param {import("./art/signs.js").Suit} suit @param {boolean} french */
function middle(rank, suit, french) {
  if (rank === "A") return french ? frenchAce(suit) : daus(suit);
  if (Number.isNaN(Number(rank))) return figure(rank, suit);
  if (french) return frenchNumber(suit, Number(rank));
  return rank === "10" ? banner(suit) : swissNumber(suit, Number(rank));
}

/** A Coiffeur card, such as "BA". Throws a RangeError for anything else.
 * @param {string} card @param {Look} [look] */
export function cardFace(card, look = {}) {
  if (!/^[ARSB]([6-9UOKA]|10)$/.test(card)) throw new RangeError(`Unknown card: ${card}`);
  const french = look.pack === "french";
  const suit = suitOf(card[0], look);
  const rank = french ? card.slice(1).replace("U", "J").replace("O", "Q") : card.slice(1);
  const framed = !french || "JQK".includes(rank);
  const signSize = french ? 0.35 : 0.41;
  return cachedCard(`${suit.name} ${rank} ${Boolean(look.fourColour)}`, () => [
    ...(framed ? [frame(), ...corners(suit.tint)] : []),
    ...middle(rank, suit, french),
    ...doubled(place(27, 33, 0.97, glyph(rank, suit.colour)), place(27, 82, signSize, suit.sign())),
  ]);
}

/** A Ribs card, such as "K". Throws a RangeError for anything else.
 * @param {string} rank @param {{lemons?: boolean | string}} [rules] `lemons` may be the rule's own value. */
export function rankFace(rank, { lemons = false } = {}) {
  if (!Object.hasOwn(RIBS_RANKS, rank)) throw new RangeError(`Unknown rank: ${rank}`);
  const withLemons = Boolean(lemons) && lemons !== "off";
  return cachedCard(`ribs ${rank} ${withLemons}`, () => ribsParts(rank, withLemons));
}

export const cardBack = () => cachedCard("back", backParts);
