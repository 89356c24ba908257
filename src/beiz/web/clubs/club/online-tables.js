// The club's open online tables: joining one with a tap, and opening another.

import { api } from "../../base/api.js";
import { h } from "../../base/dom.js";
import { button, iconButton } from "../../base/ui/controls.js";
import { seatName } from "../../i18n/names.js";
import { listOf, t } from "../../i18n/translate.js";
import { stored } from "../../players/identity.js";
import { findSeat, takeSeat } from "../../players/seats.js";
import { panel, showingErrors } from "../../players/section.js";
import { credentialsFor, goToTable, saveCredentials } from "../../room/client/credentials.js";
import { houseSeatings } from "../games.js";
import { action, lineList, lineText, note, openMenu, tag } from "../layout.js";
import { ask, clubPath } from "../requests.js";

/** @typedef {import("../live-page.js").Page<{club: import("../requests.js").Club, tables: any[], games: Record<string, import("../games.js").Game>}>} Page */

/** @param {string} id @param {boolean} hasFreeSeat */
async function join(id, hasFreeSeat) {
  await findSeat(id);
  if (hasFreeSeat && !credentialsFor(id).token) saveCredentials({ id, token: (await takeSeat(id, stored().player?.name ?? t("Guest"))).token });
  goToTable(credentialsFor(id));
}

/** @param {Page} page */
function openOne({ data: { club, games } }) {
  /** @param {import("../games.js").Game} game @param {import("../games.js").Setup} setup */
  async function open(game, setup) {
    const refusal = game.rules.whyUnplayable?.(setup);
    if (refusal) throw new Error(refusal);
    const { id, host_token: host } = await api("POST", "/api/tables", setup);
    saveCredentials({ id, host });
    await ask("PUT", `${clubPath(club.id)}/tables/${id}`);
    await join(id, true);
  }
  /** @type {import("../layout.js").MenuEntry[]} */
  const entries = Object.values(games).flatMap((game) =>
    houseSeatings(game, club).map((setup) => ["cards", `${game.rules.title()} · ${game.rules.headline(setup)}`, () => open(game, setup)]),
  );
  openMenu(t("Open an online table"), entries);
}

/** @param {Page} page */
export function onlineTablesPanel(page) {
  const { club, tables, games } = page.data;
  /** @param {{id: string, game: string, players: number, rules: any, free: number, seats: {name: string | null, bot: string | null}[]}} table */
  function line(table) {
    const { id, free, seats } = table;
    const { rules, catalogue } = games[table.game];
    const names = [...seats.keys()].filter((seat) => seats[seat].name).map((seat) => seatName(seats, seat));
    const text = lineText(`${rules.title()} · ${rules.headline(rules.complete(catalogue, table))}`, [listOf(names)]);
    const { token, host } = credentialsFor(id);
    const unlist = showingErrors(() => page.change(ask("DELETE", `${clubPath(club.id)}/tables/${id}`)));
    return h(
      "li",
      { class: "with-tools", "data-key": id },
      action([text, free && !token ? tag(t("Join"), true) : tag(free ? t("Waiting for players") : t("Running"))], () => join(id, free > 0), { kind: "line" }),
      (club.me.organiser || host) && iconButton("close", t("Take off the list"), unlist),
    );
  }
  return panel(
    t("Online tables"),
    lineList(tables.map(line)) || note(t("Members see a table that you open here, and join with a tap.")),
    button(t("Open an online table"), () => openOne(page), { icon: "plus" }),
  );
}
