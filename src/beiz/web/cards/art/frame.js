// The frame around a picture, and the corners that hold the index clear of it.

import { PAPER, box, doubled, line, node, place, times, wash } from "./pen.js";

const RULE = "#c4a45c";
const VINE = "#e3cf9c";

export const frame = () => node("path", { d: box(200, 300, 9, 7), fill: "#fbf2d9", stroke: RULE });

/** @param {string} tint */
export function corners(tint) {
  const edge = tint === PAPER ? 9 : 2;
  return doubled(
    wash("M2 110V15A13 13 0 0 1 15 2h37v96q0 12-12 12z", tint),
    line(`M52 ${edge}V98q0 12-12 12H${edge}`, RULE, 1.3),
  );
}

/** Pale vines, for the two sides that the corners leave bare. */
export function vines() {
  const leaves = times(8, (i) =>
    place(171, 52 + i * 17, 1, wash("M0 0C-7-5-7-13 0-20 7-13 7-5 0 0z", VINE), i % 2 ? 42 : -42),
  );
  return doubled(line("M171 180V40c0-22-20-22-18-10 1 5 8 4 8 0", VINE, 1.8), leaves);
}
