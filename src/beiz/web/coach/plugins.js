// What the coach must know of a game lives in games/NAME/coach/moves.js, and is found by that name.

import { useStyles } from "../base/dom.js";

/**
 * @typedef {object} Choice One line of a hint, as docs/http.md describes it.
 * @property {string} action
 * @property {number | null} points
 * @property {number} cost
 * @property {boolean} close
 * @property {number | null} keep_cost
 * @property {object} reason
 * @property {boolean} shortlisted
 *
 * @typedef {{unit: string, whose: string, choices: Choice[]}} Hint
 *
 * @typedef {object} Coaching
 * @property {(action: string, rules: any) => string} moveName
 * @property {(action: string, rules: any) => SVGElement[]} movePicture
 * @property {(choice: any, hint: any, setting: Setting) => Child} [choiceDetails] Shown under a choice's reason.
 * @property {(hint: any, setting: Setting, picked?: string) => Child} [hintDetails] Shown under the shortlist. `picked` is the move in question.
 * @property {(hint: any, setting: Setting) => Child} [noteDetails] Shown in a review's note. With it, the note's moves get their `choiceDetails` too.
 *
 * @typedef {import("./choices.js").Setting} Setting
 * @typedef {import("../base/dom.js").Child} Child
 */

/** @param {string} game @returns {Promise<Coaching>} */
export async function coachingOf(game) {
  const [found] = await Promise.all([import(`../games/${game}/coach/moves.js`), useStyles(new URL("coach.css", import.meta.url))]);
  return found;
}

/** @typedef {Record<string, {name: string, task: string}>} Themes The kinds of decision, each with a puzzle's question. */

/** For a game that has coach/NAME/themes.py. @param {string} game @returns {Promise<() => Themes>} */
export const themesOf = async (game) => (await import(`../games/${game}/coach/themes.js`)).themes;
