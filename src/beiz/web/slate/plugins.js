// Loads each game's part of the slate page: slate/model.js, slate/view.js and its rules, from games/NAME/.

import { chaptersOf } from "../learn/guide/guide.js";
import { rulesOf } from "../rules/plugins.js";

/**
 * @typedef {import("./model/evening.js").Evening} Evening
 * @typedef {import("./model/evening.js").EveningState} EveningState
 * @typedef {import("../base/dom.js").Child} Child
 *
 * @typedef {object} SlateModel A game's entries and their arithmetic. It does not touch the page.
 * @property {(setup: any) => number} sides The number of columns.
 * @property {(setup: any, entry: any) => import("./model/evening.js").Entry} readEntry Throws if the entry is invalid.
 * @property {(setup: any) => any} emptyStanding
 * @property {(setup: any, standing: any, entry: any) => void} applyEntry Changes the standing in place.
 * @property {(entry: any) => string} placeOf Equal for two entries of which the later replaces the earlier.
 * @property {string[]} SEATING_OPTIONS The rule options that do not carry over to another seating.
 * @property {(standing: any) => number} dealsPlayed
 * @property {(setup: any, standing: any) => import("./model/evening.js").Score} score
 * @property {(setup: any, standing: any) => object} savedStanding The standing as the server reads it.
 * @property {(standing: any) => object[]} [entriesFor] The entries for an imported spreadsheet, if the game has imports.
 *
 * @typedef {{label: string, icon: import("../base/ui/icons.js").IconName, open: () => unknown, primary?: boolean}} Tool
 * @typedef {object} SlateView A game's part of the editor.
 * @property {Promise<unknown>} ready Settles when its styles have loaded.
 * @property {(state: EveningState) => string} progress The title, such as "Deal 3 of 30".
 * @property {(state: EveningState) => Child} prompt What the players should know now.
 * @property {(state: EveningState) => HTMLElement} board The table of scores.
 * @property {(state: EveningState) => Tool[]} tools The game's own buttons in the toolbar.
 * @property {(state: EveningState, entry: any) => string} describe An entry in words.
 * @property {(state: EveningState) => void} [settle] Asks what is still needed to name a winner.
 *
 * @typedef {{catalogue: any, rules: import("../rules/plugins.js").GameRules, model: SlateModel, view: SlateView}} Game
 */

/** @type {Map<string, Game>} */
export const games = new Map();

/** `server` says whether a card room serves this page; an exported one has none. */
export const site = { server: false };

/** @param {string} game @param {unknown} catalogue @returns {Promise<[string, Game]>} */
async function loadGame(game, catalogue) {
  const [rules, model, view] = await Promise.all([
    rulesOf(game),
    import(`../games/${game}/slate/model.js`),
    import(`../games/${game}/slate/view.js`),
    chaptersOf(game),
  ]);
  await view.ready;
  return [game, { catalogue, rules, model, view }];
}

/** Loads every game at once, so that an open page never needs the network again. */
export async function loadGames() {
  const { server, catalogues } = await (await fetch(new URL("games.json", import.meta.url))).json();
  site.server = server;
  await addGames(catalogues);
}

/** @param {Record<string, unknown>} catalogues By game. */
export async function addGames(catalogues) {
  const loading = Object.entries(catalogues).map(([game, catalogue]) => loadGame(game, catalogue));
  for (const [name, game] of await Promise.all(loading)) games.set(name, game);
}

/** @param {{game: string}} setup */
export const gameOf = ({ game }) => /** @type {Game} */ (games.get(game));
