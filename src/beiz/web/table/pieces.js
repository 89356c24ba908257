// Buttons, cards and tokens that both games' tables use.

import { h } from "../base/dom.js";
import { cardBack } from "../cards/card.js";
import { drawnOnce } from "../base/patch.js";

/** @typedef {import("../base/dom.js").Child} Child */
/** @typedef {import("./screen.js").Scene<any, any>} Scene */

/** The felt always runs left to right; words on it run the way of their language. */
export const textDirection = () => document.documentElement.dir || "ltr";

/**
 * A button without the look and the busy state of `button`.
 * @param {Record<string, unknown>} attributes @param {(event: MouseEvent) => void} tap @param {...Child} label
 */
export function plainButton(attributes, tap, ...label) {
  return h("button", { type: "button", ...attributes, onclick: tap }, ...label);
}

/**
 * A button that makes a move. One that the rules forbid still sends it, to learn the reason.
 * @param {Scene} scene @param {string} action @param {Child} label @param {string} [kind]
 * @param {() => void} [tap] What a tap does instead, such as asking first.
 */
export function moveButton(scene, action, label, kind = "", tap = () => scene.act(action)) {
  const looks = [kind, scene.marked.includes(action) && "marked", !scene.legal.includes(action) && "barred"];
  const attributes = { class: ["button", ...looks], "data-key": action, "data-action": action, dir: textDirection() };
  return plainButton(attributes, tap, label);
}

/** @param {string} key Names the picture. @param {() => SVGElement} paint */
export const playingCard = (key, paint) => drawnOnce(h("span", { class: "playing-card", "data-key": key }), paint);

export const faceDown = () => playingCard("back", cardBack);

/** Cards side by side, read out as one. @param {HTMLElement[]} cards @param {string} label */
export const spread = (cards, label) => h("span", { class: "spread", role: "img", "aria-label": label }, cards);

/** A sign or figure with words for those who cannot see it. @param {string} kind @param {string} label @param {...Child} sign */
export const token = (kind, label, ...sign) =>
  h("span", { class: kind, role: "img", "aria-label": label, title: label }, ...sign);
