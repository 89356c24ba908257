// What the coach must know of a game lives in games/NAME/coaching.js, and is found by that name.

import { useStyles } from "../base/dom.js";

/**
 * @typedef {object} Choice One line of a hint, as docs/http.md describes it.
 * @property {string} action
 * @property {number} points
 * @property {number} cost
 * @property {number} noise
 * @property {number | null} keep_cost
 * @property {object} reason
 *
 * @typedef {{unit: string, choices: Choice[]}} Hint
 *
 * @typedef {object} Coaching
 * @property {(action: string, rules: any) => string} moveName
 * @property {(action: string, rules: any) => SVGElement[]} movePicture
 * @property {(action: string) => boolean} hasPoints Whether the points to expect say anything about this move.
 * @property {(choices: Choice[]) => Choice[]} shortlist Those to show at first.
 */

/** @param {string} game @returns {Promise<Coaching>} */
export async function coachingOf(game) {
  const [found] = await Promise.all([import(`../games/${game}/coaching.js`), useStyles(new URL("coach.css", import.meta.url))]);
  return found;
}
