// The player's own cards: real buttons, in two rows where one would be too tight for a thumb.

import { h } from "../base/dom.js";
import { t } from "../i18n/translate.js";
import { plainButton } from "./pieces.js";

/**
 * @typedef {object} HandCard
 * @property {string} key
 * @property {string} label
 * @property {HTMLElement} face
 * @property {Record<string, boolean>} looks Any of legal, barred, picked and marked.
 * @property {Record<string, unknown>} attributes
 * @property {(event: MouseEvent) => void} tap
 */

const MOST_IN_A_NARROW_ROW = 7;

/** @param {HandCard[]} cards */
export function drawHand(cards) {
  const rows = cards.length > MOST_IN_A_NARROW_ROW ? 2 : 1;
  const style = { "--cards": cards.length, "--narrow-row": Math.ceil(cards.length / rows) };
  const group = { role: "group", "aria-label": t("Your cards"), "data-arrows": true, "data-anchor": "hand" };
  return h("div", { class: ["hand", rows > 1 && "many"], ...group, style }, h("div", { class: "fan" }, cards.map(button)));
}

/** @param {HandCard} card */
function button({ key, label, face, looks, attributes, tap }) {
  const classes = ["held", ...Object.keys(looks).filter((look) => looks[look])];
  const allowed = looks.barred ? t("{card}, not allowed", { card: label }) : label;
  const name = looks.marked ? t("{card}, suggested", { card: allowed }) : allowed;
  const flight = { "data-key": key, "data-flight": key, "data-from": "middle" };
  return plainButton({ class: classes, "aria-label": name, ...flight, ...attributes }, tap, face);
}
