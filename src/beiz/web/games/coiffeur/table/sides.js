// Who plays with whom.

import { t } from "../../../i18n/translate.js";

/** @typedef {import("./view.js").Scene} Scene */

/** @param {Scene} scene @param {number} seat */
export const sideOf = ({ view }, seat) => (view.rules.teams ? seat % 2 : seat);

/** @param {Scene} scene */
export const ownSide = (scene) => (scene.state.seat === null ? null : sideOf(scene, scene.state.seat));

/** @param {Scene} scene */
export function sideNames({ view, names }) {
  if (!view.rules.teams) return names;
  return [0, 1].map((side) => t("{first} & {second}", { first: names[side], second: names[side + 2] }));
}
