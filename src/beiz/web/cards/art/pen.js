// Drawing primitives. Only presentation attributes and no ids, so that a picture
// passes a strict Content-Security-Policy and can stand on a page many times.

/** @typedef {SVGElement | SVGElement[]} Part */

export const INK = "#26201c";
export const PAPER = "#fffcf2";
export const WHITE = "#fff";
export const RED = "#cc2a24";
export const GOLD = "#f7c531";
export const AMBER = "#dd9416";
export const GREEN = "#2b8540";
export const LEAF = "#6cae4a";
export const BLUE = "#1f62b0";
export const SKY = "#9cc6ec";
export const BROWN = "#7d4a23";

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Part} parts
 * @returns {SVGElement}
 */
export function node(tag, attributes, ...parts) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...parts.flat());
  return element;
}

/** A decorative picture, drawn with a round ink pen.
 * @param {Record<string, string | number>} attributes @param {...Part} parts */
export function picture(attributes, ...parts) {
  const pen = { stroke: INK, "stroke-linejoin": "round", "stroke-linecap": "round" };
  return node("svg", { "aria-hidden": "true", ...pen, ...attributes }, ...parts);
}

/** A colour inside an ink outline. @param {string} d @param {string} fill */
export const shape = (d, fill) => node("path", { d, fill });

/** A colour without outline. @param {string} d @param {string} fill */
export const wash = (d, fill, opacity = 1) => node("path", { d, fill, opacity, stroke: "none" });

/** @param {string} d */
export const line = (d, stroke = INK, width = 1.2) =>
  node("path", { d, fill: "none", stroke, "stroke-width": width });

/** A thick line inside an ink outline. @param {string} d @param {string} colour @param {number} width */
export const cord = (d, colour, width) => [line(d, INK, width + 2.6), line(d, colour, width)];

/** Path data for a circle or an ellipse. @param {number} x @param {number} y @param {number} r */
export const disc = (x, y, r, ry = r) =>
  `M${x - r} ${y}a${r} ${ry} 0 1 0 ${2 * r} 0a${r} ${ry} 0 1 0 ${-2 * r} 0z`;

/** Path data for a rounded box, `inset` from the edges of a width by height picture.
 * @param {number} width @param {number} height @param {number} inset @param {number} r */
export function box(width, height, inset, r) {
  const [w, h] = [width, height].map((side) => side - 2 * (inset + r));
  const arc = `a${r} ${r} 0 0 1 `;
  return `M${inset + r} ${inset}h${w}${arc}${r} ${r}v${h}${arc}-${r} ${r}h-${w}${arc}-${r}-${r}v-${h}${arc}${r}-${r}z`;
}

/** @param {string} transform @param {...Part} parts */
export const group = (transform, ...parts) => node("g", { transform }, ...parts);

/** @param {number} x @param {number} y @param {number} scale @param {Part} part */
export const place = (x, y, scale, part, degrees = 0) =>
  group(`translate(${x} ${y})scale(${scale})rotate(${degrees})`, part);

/** @param {SVGElement} element */
export const copy = (element) => /** @type {SVGElement} */ (element.cloneNode(true));

/** @param {string} transform @param {Part[]} parts */
const twice = (transform, parts) => [...parts.flat(), group(transform, parts.flat().map(copy))];

/** The upper half of a 200 by 300 card, and the same upside down. @param {...Part} parts */
export const doubled = (...parts) => twice("rotate(180 100 150)", parts);

/** The left half of a card, and its mirror image. @param {...Part} parts */
export const mirrored = (...parts) => twice("matrix(-1 0 0 1 200 0)", parts);

/** @template T @param {number} count @param {(index: number) => T} make */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
