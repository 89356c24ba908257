// Icons for suits, contracts and rows. Each lies on a paper tile, so that it reads
// on felt, on slate and in either theme. They are 1em square unless CSS says otherwise.

import { BLUE, GOLD, GREEN, INK, PAPER, RED, box, disc, group, line, node, picture, place, shape, wash } from "./art/pen.js";
import { SWISS_SUITS, suitOf } from "./pack.js";

/** @typedef {import("./pack.js").Look} Look */
/** @typedef {import("./art/pen.js").Part} Part */

/** @param {Part} part */
const tile = (part) =>
  picture(
    {
      viewBox: "0 0 100 100",
      width: "1em",
      height: "1em",
      "stroke-width": 3.5,
      class: "card-icon",
    },
    node("path", { d: box(100, 100, 1.5, 20), fill: PAPER, stroke: "#b9ae98", "stroke-width": 3 }),
    part,
  );

const ARROW = "M-10-36h20V2h19L0 38-29 2h19z";
/** Top-down is a blue arrow down, bottom-up a red arrow up. @param {number} x */
const down = (x, scale = 1, y = 50) => place(x, y, scale, wash(ARROW, BLUE));
/** @param {number} x */
const up = (x, scale = 1, y = 50) => place(x, y, scale, wash(ARROW, RED), 180);
/** @param {Part} part */
const upsideDown = (part) => group("matrix(1 0 0-1 0 100)", part);
/** @param {string} colour */
const zigzag = (colour) => [
  line("M26 16l44 15-42 18 24 13v6", colour, 11),
  wash("M30 66h44L52 92z", colour),
];
/** One way for a while, then back. @param {string} first @param {string} second */
const turn = (first, second) => [
  line("M28 20v40q0 21 20 21", first, 14),
  line("M48 81q20 0 20-21V40", second, 14),
  wash("M45 43h46L68 11z", second),
];
/** @param {SVGElement} trump */
const thirds = (trump) => [place(31, 50, 0.52, trump), up(73, 0.54, 29), down(73, 0.54, 71)];
const struckOut = () => [line(disc(50, 50, 29), INK, 11), line("M20 80 80 20", RED, 11)];
/** Misère's sign beside that of the contract that it is played as. @param {Part} sign */
const misereAs = (sign) => [place(30, 50, 0.6, group("translate(-50-50)", struckOut())), group("matrix(.64 0 0 .8 42 10)", sign)];
const star = () => shape("M0-46 13-15 46-13 21 9l8 33L0 24-29 42l8-33-25-22 33-2z", GOLD);

/** @type {Record<string, () => Part>} */
const DRAWINGS = {
  obenabe: () => down(50),
  undenufe: () => up(50),
  slalom: () => zigzag(INK),
  "slalom-obenabe": () => zigzag(BLUE),
  "slalom-undenufe": () => upsideDown(zigzag(RED)),
  gustav: () => turn(INK, INK),
  "gustav-obenabe": () => turn(BLUE, RED),
  "gustav-undenufe": () => upsideDown(turn(RED, BLUE)),
  tuo: () => thirds(node("g", { "stroke-width": 6 }, star())),
  "no-trump": () => [down(32, 0.76, 56), up(68, 0.76, 44)],
  misere: struckOut,
  "misere-undenufe": () => misereAs(up(50)),
  "misere-slalom-obenabe": () => misereAs(zigzag(BLUE)),
  "misere-slalom-undenufe": () => misereAs(upsideDown(zigzag(RED))),
  joker: () => [
    shape("M46 70C44 46 30 30 15 46c14 2 10 14 11 24z", BLUE),
    shape("M54 70c2-24 16-40 31-24-14 2-10 14-11 24z", GREEN),
    shape("M37 70q0-28 13-48 13 20 13 48z", RED),
    shape(`M24 70h52v13H24z${disc(15, 53, 7)}${disc(85, 53, 7)}${disc(50, 18, 7)}`, GOLD),
  ],
};

/** @param {string} letter @param {Look} [look] */
export const suitIcon = (letter, look = {}) =>
  tile(place(50, 50, 0.82, suitOf(letter, look).sign()));

/** The icon of a contract or a row. A row of a table's own naming gets a plain star.
 * @param {string} id @param {Look} [look] */
export function contractIcon(id, look = {}) {
  const letters = Object.keys(SWISS_SUITS);
  for (const letter of letters) {
    if (id === SWISS_SUITS[letter]) return suitIcon(letter, look);
    if (id === `tuo-${SWISS_SUITS[letter]}`) return tile(thirds(suitOf(letter, look).sign()));
  }
  if (id === "trump") {
    const signs = letters.map((letter) => suitOf(letter, look).sign());
    return tile(signs.map((sign, i) => place(i % 2 ? 71 : 29, i < 2 ? 29 : 71, 0.41, sign)));
  }
  const name = id.replace(/^joker\d+$/, "joker");
  return tile(Object.hasOwn(DRAWINGS, name) ? DRAWINGS[name]() : place(50, 51, 0.75, star()));
}
