// Ribs cards. Suits play no part, so each rank has a colour, and coins show its points.

import { figure } from "./figures.js";
import { corners, frame } from "./frame.js";
import { glyph } from "./glyphs.js";
import { AMBER, BLUE, GOLD, GREEN, INK, PAPER, RED, disc, doubled, line, node, place, shape, times, wash } from "./pen.js";
import { lemon, petals } from "./signs.js";

/** A court card borrows the figure of the French suit named in `dress`.
 * @type {Record<string, {colour: string, points: number, dress?: string}>} */
export const RIBS_RANKS = {
  A: { colour: INK, points: 0 },
  K: { colour: RED, points: 2, dress: "hearts" },
  Q: { colour: BLUE, points: 2, dress: "diamonds" },
  J: { colour: GREEN, points: 2, dress: "clubs" },
  10: { colour: "#6b3a96", points: 1 },
  9: { colour: "#0d6f78", points: 1 },
  8: { colour: "#a8480f", points: 1 },
  7: { colour: "#a82463", points: 1 },
};

const coin = () => [shape(disc(0, 0, 10), GOLD), line(disc(0, 0, 5.5), AMBER, 2)];

/** The rank on a seal of about 140, centred on the origin. @param {string} rank @param {string} colour */
const seal = (rank, colour) =>
  node(
    "g",
    {},
    wash(petals(20, 62, 11), colour),
    line(disc(0, 0, 57), GOLD, 2),
    place(0, 0, 1.85, glyph(rank, PAPER)),
  );

/** @param {string} rank @param {boolean} sour */
function middle(rank, sour) {
  const { colour, dress } = RIBS_RANKS[rank];
  if (dress)
    return figure(rank, { name: dress, colour, sign: () => place(0, 0, 0.72, seal(rank, colour)) });
  if (sour) return [place(100, 152, 1.35, lemon(), -28)];
  return [
    ...doubled(
      line("M100 86V50M100 86C88 62 70 68 75 77M100 86c12-24 30-18 25-9", AMBER, 2.2),
      shape("M100 30l7 12-7 12-7-12z", colour),
    ),
    place(100, 150, 0.86, seal(rank, colour)),
  ];
}

/** @param {string} rank @param {boolean} lemons */
export function ribsParts(rank, lemons) {
  const { colour, points } = RIBS_RANKS[rank];
  const sour = lemons && rank === "7";
  const worth = sour
    ? place(27, 86, 0.45, lemon(), -28)
    : times(points, (i) => place(27, 76 + 18 * i, 1, coin()));
  return [
    frame(),
    ...corners(sour ? "#fff3a0" : colour),
    ...middle(rank, sour),
    ...doubled(place(27, 35, rank === "10" ? 0.96 : 1.08, glyph(rank, sour ? INK : PAPER)), worth),
  ];
}
