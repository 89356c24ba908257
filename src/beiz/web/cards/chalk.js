// Sticks and potatoes as a slate keeper chalks them, in the colour of the text around them.

import { line, node, picture, times } from "./art/pen.js";

const LINE_HEIGHT = 24;
const STICKS_A_LINE = 15;
const POTATOES_A_LINE = 5;
/** More than this cannot be counted at a glance, and is written as one mark times a number. */
const MOST_DRAWN = 30;

/** A small offset that makes marks look handwritten. It is not random, so a redraw moves nothing. @param {number} index */
const wobble = (index) => (((index * 7) % 5) - 2) * 0.35;

/** @typedef {{d: string, right: number}} Mark */

/** Every fifth stick strikes through the four before it. @param {number} index @returns {Mark} */
function stick(index) {
  const bundle = Math.floor((index % STICKS_A_LINE) / 5) * 32;
  const y = Math.floor(index / STICKS_A_LINE) * LINE_HEIGHT;
  const lean = wobble(index);
  if (index % 5 === 4)
    return { d: `M${bundle + 2} ${y + 17}q12-${5 + lean} 24-10`, right: bundle + 28 };
  const x = bundle + 5 + (index % 5) * 6;
  return { d: `M${x + lean} ${y + 3.5 + wobble(index + 2)}q.6 8 ${-lean - 0.4} 17`, right: x + 5 };
}

/** @param {number} index @returns {Mark} */
function potato(index) {
  const x = 10 + (index % POTATOES_A_LINE) * 18;
  const y = Math.floor(index / POTATOES_A_LINE) * LINE_HEIGHT + 5.5 + wobble(index);
  return { d: `M${x + 2} ${y}c-9-2-12 12-4 13.5s12-${10 + wobble(index + 1)} 1-14`, right: x + 9 };
}

/** Sticks for a positive count, potatoes for a negative one; 1em high for each line.
 * @param {number} count */
export function marks(count) {
  const size = Math.abs(count);
  const drawn = times(size > MOST_DRAWN ? 1 : size, count > 0 ? stick : potato);
  const lines = Math.ceil(drawn.length / (count > 0 ? STICKS_A_LINE : POTATOES_A_LINE)) || 1;
  let width = Math.max(0, ...drawn.map((mark) => mark.right));
  const parts = drawn.map((mark) => line(mark.d, "currentColor", 2.1));
  if (size > MOST_DRAWN) {
    const textLength = 11 * `×${size}`.length;
    const lettering = { "font-size": 19, fill: "currentColor", stroke: "none", direction: "ltr" };
    const text = node("text", { x: width, y: 19, textLength, ...lettering });
    text.textContent = `×${size}`;
    parts.push(text);
    width += textLength + 2;
  }
  const viewBox = `0 0 ${width} ${lines * LINE_HEIGHT}`;
  const extent = { width: `${(width / LINE_HEIGHT).toFixed(2)}em`, height: `${lines}em` };
  return picture({ viewBox, ...extent, class: "chalk-marks" }, parts);
}
