// Our own lettering, so that a card looks the same whatever fonts are installed.
// A glyph is a pen stroke about 28 wide and 38 high, centred on the origin.

import { line } from "./pen.js";

/** @type {Record<string, string>} */
const STROKES = {
  6: "M8-18C-5-22-13-10-13 5c0 9 5 14 13 14a12 12 0 0 0 0-24c-7 0-12 4-13 10",
  7: "M-13-14v-5h26C4-7-1 5-3 19",
  8: "M0-2c-14 0-14-17 0-17S14-2 0-2c-17 0-17 21 0 21S17-2 0-2",
  9: "M-8 18C5 22 13 10 13-5c0-9-5-14-13-14a12 12 0 0 0 0 24c7 0 12-4 13-10",
  10: "M-19-14l6-5v38M8-19c-13 0-13 38 0 38s13-38 0-38",
  U: "M-12-19V6c0 17 24 17 24 0v-25M-16-19h8M8-19h8",
  O: "M0-19c-21 0-21 38 0 38s21-38 0-38",
  J: "M7-19V8c0 15-19 14-19 1M0-19h13",
  Q: "M0-19c-20 0-20 36 0 36s20-36 0-36M1 7c4 9 7 14 14 14",
  K: "M-11-19v38M11-19-11 4M-2-4l14 23M-15-19h8M-15 19h8M8-19h6M9 19h7",
  A: "M-13 19 0-19l13 38M-8 7H8M-17 19h8M9 19h8",
};

/** @param {string} rank @param {string} colour */
export const glyph = (rank, colour) => line(STROKES[rank], colour, 6.5);
