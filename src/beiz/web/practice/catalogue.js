// Which puzzles there are, how far the player is, and which one comes next.

import { themesOf } from "../coach/plugins.js";
import { t } from "../i18n/translate.js";
import { asPlayer, currentPlayer, isRevoked } from "../players/identity.js";
import { rulesOf } from "../rules/plugins.js";

/**
 * @typedef {{id: string, theme: string, difficulty: string, status: "new" | "due" | "waiting" | "learned"}} Entry
 * @typedef {{name: string, title: () => string, themes: () => import("../coach/plugins.js").Themes, due: string[], waiting: number, learned: number, set: Entry[]}} Game
 * @typedef {{games: Game[], unreviewed: string[]}} Catalogue
 */

/** @returns {Record<string, string>} */
export const difficulties = () => ({ easy: t("Easy"), medium: t("Medium"), hard: t("Hard") });

/** As this browser's player, if it has one. @param {string} path */
export async function fetchOwn(path) {
  await currentPlayer();
  const ask = () => asPlayer("GET", path, undefined, { retries: 2, timeout: 60_000 });
  return ask().catch((error) => (isRevoked(error) ? ask() : Promise.reject(error)));
}

/** @returns {Promise<Catalogue>} */
export async function fetchCatalogue() {
  const { games, unreviewed } = await fetchOwn("/api/puzzles");
  const described = Object.entries(games).map(async ([name, game]) => {
    const [{ title }, themes] = await Promise.all([rulesOf(name), themesOf(name)]);
    return { name, title, themes, ...game };
  });
  return { games: await Promise.all(described), unreviewed };
}

/** @param {string} id @param {boolean} [isDue] Whether the puzzles that are due follow it, and not the set. */
export const addressOf = (id, isDue) => `#puzzle=${id}${isDue ? "&due" : ""}`;

/** @param {Entry} entry */
const isOpen = ({ status }) => status === "new" || status === "due";

/** @param {Entry[]} entries */
export const firstOpen = (entries) => entries.find(isOpen) ?? entries[0];

/** The address after this puzzle's, if there is one. @param {Game} game @param {string} id @param {boolean} isDue */
export function nextAddress({ due, set }, id, isDue) {
  const later = (/** @type {string[]} */ ids) => ids.slice(ids.indexOf(id) + 1);
  const ids = set.map((entry) => entry.id);
  const own = set[ids.indexOf(id)];
  // Who repeats a finished group goes through it again. Anybody else skips what is done.
  const group = set.filter(({ theme, difficulty }) => theme === own?.theme && difficulty === own.difficulty);
  const repeated = group.some(isOpen) ? [] : later(group.map((entry) => entry.id));
  const next = isDue ? later(due)[0] : (repeated[0] ?? set.slice(ids.indexOf(id) + 1).find(isOpen)?.id);
  return next && addressOf(next, isDue);
}
