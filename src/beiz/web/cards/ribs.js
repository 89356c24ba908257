// Ribs cards. Suits play no part, so each rank has a colour, and coins show its points.

import { figure } from "./figures.js";
import { glyph } from "./glyphs.js";
import { AMBER, BLUE, GOLD, GREEN, INK, PAPER, RED } from "./pen.js";
import { disc, doubled, line, node, place, shape, times, wash } from "./pen.js";
import { lemon, petals } from "./signs.js";

/** @type {Record<string, {colour: string, points: number, dress?: string}>} */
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

/** @param {string} rank @param {string} colour */
const medallion = (rank, colour) => [
  ...doubled(
    line("M100 84V50M100 84C88 62 70 68 75 77M100 84c12-22 30-16 25-7", AMBER, 2.2),
    shape("M100 30l7 12-7 12-7-12z", colour),
  ),
  place(100, 150, 1, node("g", { stroke: "none" }, shape(petals(20, 62, 11), colour))),
  wash(disc(100, 150, 60), colour),
  line(disc(100, 150, 57), GOLD, 2),
  place(100, 150, 1.75, glyph(rank, PAPER)),
];

/** @param {string} rank @param {boolean} lemons */
export function ribsParts(rank, lemons) {
  const { colour, points, dress } = RIBS_RANKS[rank];
  const sour = lemons && rank === "7";
  const index = doubled(
    place(31, 38, 1.15, glyph(rank, sour ? INK : colour)),
    sour ? place(31, 90, 0.44, lemon()) : times(points, (i) => place(30, 80 + 23 * i, 1, coin())),
  );
  if (sour) return [place(100, 152, 1.25, lemon(), -20), ...index];
  if (!dress) return [...medallion(rank, colour), ...index];
  const sign = () => node("g", {}, shape(petals(8, 30, 12), colour), shape(disc(0, 0, 14), GOLD));
  return [...figure(rank, { name: dress, colour, sign }, true), ...index];
}
