// The cards without figures: numbers, the Banner and the aces.

import { vines } from "./frame.js";
import { AMBER, BLUE, BROWN, GOLD, GREEN, INK, LEAF, PAPER, RED, WHITE, cord, disc, doubled, line, mirrored, node, place, shape, times, wash } from "./pen.js";

/** @typedef {import("./signs.js").Suit} Suit */

const leaf = () => [
  shape("M0 0C-11-7-10-21 0-31 10-21 11-7 0 0z", LEAF),
  wash("M0-1V-30C9-20 10-8 0-1z", GREEN),
];

/** What the signs of a Swiss number card hang from: a plant, or a ribbon.
 * @param {Suit} suit @param {number[]} rows @param {boolean} crowned */
function stem(suit, rows, crowned) {
  const grows = suit.name === "acorns" || suit.name === "roses";
  const top = crowned ? 44 : rows[0] - 8;
  if (grows) {
    return [
      ...mirrored(
        rows.flatMap((y) => cord(`M100 ${y + 36}Q80 ${y + 36} 76 ${y + 16}`, GREEN, 2.4)),
        place(99, 283, 1, leaf(), -72),
      ),
      ...cord(`M100 285V${top}`, GREEN, 3.4),
      ...(crowned ? [] : [place(100, top, 0.9, leaf())]),
    ];
  }
  const colour = suit.name === "bells" ? GREEN : RED;
  return [
    ...mirrored(
      rows.map((y) => line(`M100 ${y - 22}Q90 ${y - 36} 75 ${y - 22}`, colour, 2.4)),
      line("M100 270c-8 18-26 16-24 7 1-6 9-5 9-1", colour, 2.4),
    ),
    line(`M100 270V${crowned ? 44 : rows[0] - 30}`, colour, 2.8),
    shape(rows.map((y) => disc(100, y - 22, 2.8)).join(""), GOLD),
  ];
}

/** @type {Record<number, number[]>} */
const SWISS_ROWS = {
  6: [70, 146, 222],
  7: [100, 163, 226],
  8: [54, 113, 172, 231],
  9: [84, 134, 184, 234],
};

/** @param {Suit} suit @param {number} count */
export function swissNumber(suit, count) {
  const rows = SWISS_ROWS[count];
  const crowned = count % 2 === 1;
  const acorns = suit.name === "acorns";
  const size = acorns ? 0.46 : 0.42;
  return [
    ...vines(),
    ...stem(suit, rows, crowned),
    ...rows.flatMap((y) =>
      [-1, 1].map((side) => place(100 + side * 24, y, size, suit.sign(), acorns ? side * 10 : 0)),
    ),
    ...(crowned ? [place(100, count === 7 ? 42 : 35, size, suit.sign())] : []),
  ];
}

/** The heights of the pips in the side columns, and in the middle one.
 * @type {Record<number, number[][]>} */
const FRENCH_ROWS = {
  6: [[46, 150, 254], []],
  7: [[46, 150, 254], [98]],
  8: [
    [46, 150, 254],
    [98, 202],
  ],
  9: [[40, 113, 187, 260], [150]],
  10: [
    [40, 113, 187, 260],
    [76, 224],
  ],
};

/** @param {Suit} suit @param {number} count */
export function frenchNumber(suit, count) {
  const [sides, middle] = FRENCH_ROWS[count];
  /** @param {number} x @param {number} y */
  const pip = (x, y) => place(x, y, count > 8 ? 0.39 : 0.42, suit.sign(), y > 150 ? 180 : 0);
  return [...sides.flatMap((y) => [pip(71, y), pip(129, y)]), ...middle.map((y) => pip(100, y))];
}

/** @type {Record<string, string>} */
const CLOTH = { acorns: GREEN, roses: RED, shields: BLUE, bells: AMBER };

/** The Swiss ten: a flag that bears the suit's sign. @param {Suit} suit */
export function banner(suit) {
  const cloth = CLOTH[suit.name];
  return [
    shape(
      "M63 160c44 0 72 22 58 48-8 14-26 14-24 28 2 12 22 14 34 36-18-12-44-12-46-35-1-22 22-24 24-37 2-14-20-20-46-18z",
      GOLD,
    ),
    line("M63 171c36-1 58 15 52 33-5 14-25 14-24 32 1 12 12 16 22 23", cloth, 3.6),
    shape("M62 40C100 18 140 56 186 32l-9 36 10 34-10 34 9 34C140 194 100 154 62 176z", cloth),
    wash("M104 34q20 3 36 7v137q-16-3-36-8z", WHITE, 0.16),
    wash("M156 41q16-1 30-9l-9 36 10 34-10 34 9 34q-14 8-30 9z", INK, 0.16),
    line("M71 46c32-12 64 14 102 1M71 163c32-12 64 14 102 2", GOLD, 3),
    node("g", { stroke: GOLD, "stroke-width": 3.5 }, shape(disc(121, 105, 46), PAPER)),
    place(121, suit.name === "shields" ? 108 : 104, 0.72, suit.sign()),
    ...cord("M61 32V284", BROWN, 4.5),
    line(times(9, (i) => `M59 ${190 + i * 10}l4-4`).join(""), GOLD, 2),
    shape("M61 8l7 17-7 9-7-9z", GOLD),
    shape(disc(61, 35, 4.5) + disc(61, 284, 4.5), GOLD),
  ];
}

const tendril =
  "M100 150C84 128 58 150 42 136c-8-8 2-18 9-12M100 150C84 172 58 150 42 164c-8 8 2 18 9 12";

/** The Swiss ace is a two: a pair of large signs. @param {Suit} suit */
export function daus(suit) {
  return [
    ...mirrored(line(tendril, GREEN, 2.4), place(84, 150, 1.25, leaf(), -90)),
    ...doubled(cord("M106 116Q106 136 100 150", GREEN, 3), place(106, 72, 0.98, suit.sign())),
    shape(disc(100, 150, 12), CLOTH[suit.name]),
    shape(disc(100, 150, 5), PAPER),
  ];
}

/** @param {Suit} suit */
export function frenchAce(suit) {
  const scroll = "M100 84C92 62 70 66 73 78c2 7 11 5 10-1M100 76C91 62 96 52 100 42";
  const beads = { "stroke-dasharray": "0 7.006", "stroke-width": 2.6, stroke: suit.colour };
  return [
    ...doubled(mirrored(line(scroll, AMBER, 2))),
    line(disc(100, 150, 65), AMBER, 2),
    node("path", { d: disc(100, 150, 58), fill: "none", ...beads }),
    place(100, suit.name === "hearts" ? 155 : 147, 0.84, suit.sign()),
  ];
}
