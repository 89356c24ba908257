// The back of every card: a lattice like a tavern's tablecloth, the same either way up.

import { GOLD, PAPER, box, disc, line, node, place, shape, times, wash } from "./pen.js";
import { petals } from "./signs.js";

const WINE = "#9c1f25";

export function backParts() {
  /** @param {(x: number, y: number) => string} tile */
  const lattice = (tile) =>
    times(104, (i) => tile(30 + (i % 8) * 20, 30 + Math.floor(i / 8) * 20)).join("");
  return [
    wash(box(200, 300, 9, 8), WINE),
    wash(
      lattice((x, y) => `M${x} ${y - 10}l10 10-10 10-10-10z`),
      "#bd3633",
    ),
    wash(
      lattice((x, y) => `M${x} ${y - 3}l3 3-3 3-3-3z`),
      PAPER,
      0.7,
    ),
    line(box(200, 300, 17, 3), GOLD, 2),
    node(
      "g",
      { stroke: GOLD, "stroke-width": 2 },
      shape("M100 72q22 48 62 78-40 30-62 78-22-48-62-78 40-30 62-78z", "#70141b"),
    ),
    place(
      100,
      150,
      1,
      node(
        "g",
        { stroke: WINE },
        shape(petals(8, 25, 9.6), PAPER),
        shape(petals(8, 14, 5.4), GOLD),
      ),
    ),
    wash(disc(100, 150, 7), WINE),
    wash(disc(100, 102, 3.5) + disc(100, 198, 3.5), GOLD),
  ];
}
