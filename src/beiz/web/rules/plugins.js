// Loads a game's house rules module, games/NAME/rules/rules.js, and says what that must export.

import { useStyles } from "../base/dom.js";

/** @typedef {import("../base/dom.js").Child} Child */
/** @typedef {{game: string, players: number, rules: Record<string, any>}} Setup Every option has a value. */
/** @typedef {{players?: number, rules?: Record<string, any>}} PartialSetup */

/**
 * @typedef {object} GameRules
 * @property {("learn" | "coach" | "sheet")[]} extras the optional parts that the game has
 * @property {() => string} title
 * @property {() => string} blurb
 * @property {() => SVGElement[]} showcase a few cards that stand for the game
 * @property {(catalogue: any) => Setup} usual
 * @property {(catalogue: any) => {label: string, short: Setup, full: Setup, usual?: boolean}[]} quickGames
 * @property {(catalogue: any, given: PartialSetup) => Setup} complete fills in the defaults; throws if the rules are invalid
 * @property {(catalogue: any, setup: Setup) => Setup} brief leaves out what `complete` can fill in, for a short link
 * @property {(setup: Setup) => string} length such as "24 deals"
 * @property {(setup: Setup) => string} headline the seating and the length
 * @property {(setup: Setup) => number[][]} sides the seats of each side
 * @property {(catalogue: any, setup: Setup, onChange: () => void, forPlay: boolean) => Child} form its controls change `setup` in place, then call `onChange`
 * @property {(setup: Setup) => string[]} sentences the rules in plain words
 * @property {(setup: Setup) => string | null} [whyUnplayable] for rules that only a slate for real cards can keep
 * @property {(setup: Setup) => Child} [picture]
 */

/** @param {string} game @returns {Promise<GameRules>} */
export async function rulesOf(game) {
  if (!/^[a-z]+$/.test(game)) throw new RangeError(`Unknown game: ${game}`);
  const styles = useStyles(new URL("rules.css", import.meta.url));
  const [found] = await Promise.all([import(`../games/${game}/rules/rules.js`), styles]);
  return found;
}
