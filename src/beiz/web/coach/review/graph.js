// A line graph in chalk. It stretches to its box, so its labels and dots are ordinary elements.

import { h } from "../../base/dom.js";
import { node } from "../../cards/art/pen.js";

/**
 * @typedef {[x: number, y: number]} Point Both from 0 to 1, from the bottom left.
 * @typedef {object} Graph
 * @property {string} label
 * @property {{points: Point[], colour: string, bold?: boolean, dashes?: string}[]} lines
 * @property {[y: number, text: string][]} levels
 * @property {Point[]} dots
 * @property {number} [cursor]
 * @property {(x: number) => void} [pick] The same places are in reach of the keyboard elsewhere.
 */

/** @param {Graph} graph */
export function drawGraph({ label, lines, levels, dots, cursor, pick }) {
  const strokes = lines.flatMap(({ points, colour, bold, dashes }) => {
    const path = points.map(([x, y]) => `${x},${1 - y}`).join(" ");
    const stroke = node("polyline", { points: path, stroke: colour, "stroke-dasharray": dashes || "none", class: bold ? "bold" : "" });
    return bold && points.length ? [node("polygon", { points: `${points[0][0]},1 ${path} ${points.at(-1)?.[0]},1`, fill: colour }), stroke] : [stroke];
  });
  /** @param {{clientX: number, currentTarget: HTMLElement}} event */
  function onclick({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    pick?.((clientX - left) / width);
  }
  return h(
    "div",
    { class: ["graph", pick && "picks"], role: "img", "aria-label": label, dir: "ltr", onclick },
    levels.map(([y, text]) => h("span", { class: "graph-level", style: { "--y": y } }, h("small", null, text))),
    node("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, strokes),
    cursor !== undefined && h("span", { class: "graph-cursor", style: { "--x": cursor } }),
    dots.map(([x, y]) => h("span", { class: "graph-dot", style: { "--x": x, "--y": y } })),
  );
}
