// The guide's pictures: cards on a patch of felt.

import { h } from "../../base/dom.js";

/** @typedef {import("../../base/dom.js").Child} Child */

/**
 * A card, and perhaps a figure under it.
 * @param {string} card @param {SVGElement} face @param {string} label
 * @param {{under?: string | number, look?: string | false}} [more] `look` is "barred" or "best".
 */
export const pictured = (card, face, label, { under, look } = {}) =>
  h("span", { class: ["pictured", look], "data-card": card }, h("span", { role: "img", "aria-label": label }, face), under !== undefined && h("b", null, under));

/** Cards in a line, which overlap when they must. @param {HTMLElement[]} cards @param {string} [title] */
export const cardLine = (cards, title) =>
  h("div", { class: "card-line" }, title && h("small", null, title), h("div", { dir: "ltr" }, cards));

/** @param {string} kind @param {Child} cards @param {Child} [caption] @param {object} [attributes] */
export const example = (kind, cards, caption, attributes) =>
  h("figure", { class: ["example", kind], ...attributes }, h("div", { class: "example-cards" }, cards), caption && h("figcaption", null, caption));
