// Loads the slate page's own scoring and boards, when a club's page first needs them.

import { useStyles } from "../base/dom.js";
import { fetchServerInfo } from "../room/client/server-info.js";

export async function loadSlateGames() {
  const [{ addGames }, { games }] = await Promise.all([import("../slate/plugins.js"), fetchServerInfo(), useStyles(new URL("../slate/slate.css", import.meta.url))]);
  await addGames(Object.fromEntries(Object.entries(games).map(([name, { catalogue }]) => [name, catalogue])));
}
