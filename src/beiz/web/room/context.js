// What every part of the table page needs: the table, its game's code, and what the server offers.

import { rulesOf } from "../rules/plugins.js";
import { fetchServerInfo } from "./client/server-info.js";

/** @typedef {Awaited<ReturnType<typeof loadContext>>} TableContext */

/** @param {import("./client/table.js").Table} table one whose first state has arrived */
export async function loadContext(table) {
  const name = table.state.table.game;
  const [serverInfo, game, screens] = await Promise.all([
    fetchServerInfo(),
    rulesOf(name),
    import(`../games/${name}/table/screen.js`),
  ]);
  await screens.ready;
  return { table, serverInfo, game, levels: serverInfo.games[name].bots, createScreen: screens.createScreen, story: screens.story };
}
