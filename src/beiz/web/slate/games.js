// The games that the slate can keep. Each is three modules named for it, and its catalogue.

import { chaptersOf } from "../learn/guide/guide.js";
import { rulesOf } from "../rules/games.js";

/**
 * @typedef {import("./model/evening.js").Evening} Evening
 * @typedef {import("./editor/editor.js").Desk} Desk
 * @typedef {import("../base/dom.js").Child} Child
 *
 * @typedef {object} Keeping A game's entries and their arithmetic, with no page.
 * @property {(setup: any) => number} sides
 * @property {(setup: any, entry: any) => import("./model/evening.js").Entry} readEntry
 * @property {(setup: any) => any} blank
 * @property {(setup: any, standing: any, entry: any) => void} enter
 * @property {(standing: any) => number} dealsPlayed
 * @property {(setup: any, standing: any) => import("./model/evening.js").Score} score
 * @property {(setup: any, standing: any) => object} saved
 * @property {(standing: any) => object[]} [entriesFor] For a game whose sheets can be read.
 *
 * @typedef {{label: string, icon: import("../base/ui/icons.js").IconName, open: () => unknown, primary?: boolean}} Tool
 * @typedef {object} Keeper A game's part of the page.
 * @property {Promise<unknown>} ready
 * @property {(desk: Desk) => string} progress
 * @property {(desk: Desk) => Child} prompt What the table should know now.
 * @property {(desk: Desk) => HTMLElement} board
 * @property {(desk: Desk) => Tool[]} tools
 * @property {(desk: Desk, entry: any) => string} describe
 *
 * @typedef {{catalogue: any, rules: import("../rules/games.js").GameRules, keeping: Keeping, keeper: Keeper}} Game
 */

/** @type {Map<string, Game>} */
export const games = new Map();

/** `server` says whether a card room serves this page; an exported one has none. */
export const site = { server: false };

/** @param {string} game @param {unknown} catalogue @returns {Promise<[string, Game]>} */
async function loadGame(game, catalogue) {
  const [rules, keeping, keeper] = await Promise.all([
    rulesOf(game),
    import(`../games/${game}/slate/model.js`),
    import(`../games/${game}/slate/view.js`),
    chaptersOf(game),
  ]);
  await keeper.ready;
  return [game, { catalogue, rules, keeping, keeper }];
}

/** Loads every game at once, so that an open page never needs the network again. */
export async function loadGames() {
  const { server, catalogues } = await (await fetch(new URL("games.json", import.meta.url))).json();
  site.server = server;
  const loading = Object.entries(catalogues).map(([game, catalogue]) => loadGame(game, catalogue));
  for (const [name, game] of await Promise.all(loading)) games.set(name, game);
}

/** @param {{game: string}} setup */
export const gameOf = ({ game }) => /** @type {Game} */ (games.get(game));
