// What every part of the table page needs: the table, its game's code, and what the server offers.

import { rulesOf } from "../rules/games.js";
import { fetchOffer } from "./client/server-info.js";

/** @typedef {Awaited<ReturnType<typeof visitOf>>} Visit */

/** @param {import("./client/table.js").Table} table one whose first state has arrived */
export async function visitOf(table) {
  const name = table.state.table.game;
  const [offer, game, screens] = await Promise.all([
    fetchOffer(),
    rulesOf(name),
    import(`../games/${name}/table/screen.js`),
  ]);
  await screens.ready;
  return { table, offer, game, levels: offer.games[name].bots, createScreen: screens.createScreen };
}
