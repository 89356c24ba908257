// House rules that the player has saved under a name, in localStorage.

import { load, save } from "../base/storage.js";

/** @typedef {import("./plugins.js").Setup & {name: string}} Saved */

const KEY = "rules.1";

const all = () =>
  load(KEY, /** @type {Saved[]} */ ([])).filter((each) => typeof each?.name === "string");

/** @param {string} game @param {string} name */
const others = (game, name) => all().filter((each) => each.game !== game || each.name !== name);

/** @param {string} game */
export const savedRules = (game) => all().filter((each) => each.game === game);

/** Returns whether the browser stored them. @param {string} name @param {import("./plugins.js").Setup} setup */
export const saveRules = (name, setup) => save(KEY, [...others(setup.game, name), { ...setup, name }]);

/** @param {Saved} saved */
export const forgetRules = ({ game, name }) => save(KEY, others(game, name));
