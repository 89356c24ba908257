// Playing a round's table online: opening it, going to it, and giving it up.

import { h } from "../../base/dom.js";
import { choice } from "../../base/ui/controls.js";
import { confirmFirst } from "../../base/ui/dialog.js";
import { duration } from "../../i18n/durations.js";
import { t } from "../../i18n/translate.js";
import { findSeat } from "../../players/seats.js";
import { credentialsFor, goToTable } from "../../room/client/credentials.js";
import { defaultLevel, levelChooser } from "../../room/client/server-info.js";
import { showPersonalLink } from "../club/personal-links.js";
import { submitButton } from "../forms.js";
import { action } from "../layout.js";
import { ask, tournamentPath } from "../requests.js";
import { shownName } from "../texts.js";
import { hasBots, isPlayingOnline, setupAt, tablePath } from "./tables.js";

/** @typedef {import("./tables.js").Page} Page @typedef {import("./tables.js").RoundTable} RoundTable */

const CLOCKS = [30, 60, 120, 86_400, 259_200]; // the last two make a slow game

/** @param {Page} page @param {RoundTable} table */
export function offerOnline(page, table) {
  const words = { title: t("Play online"), submit: t("Open the table") };
  offer(page, [table], `${tablePath(page.data.tournament, table)}/online`, words);
}

/** @param {Page} page @param {import("./tables.js").Round} round */
export function offerDuplicate(page, { number, tables }) {
  const more = t("Every table gets the same deals, and each side is ranked against those who held its cards.");
  const words = { title: t("Play online, all with the same cards"), submit: t("Open all tables"), more };
  offer(page, tables, `${tournamentPath(page.data.tournament.id)}/rounds/${number}/duplicate`, words);
}

/** @param {Page} page @param {RoundTable[]} tables @param {string} path @param {{title: string, submit: string, more?: string}} words */
function offer(page, tables, path, { title, submit, more }) {
  const { tournament, games } = page.data;
  const game = games[tournament.game];
  const refusal = tables.map((table) => game.rules.whyUnplayable?.(setupAt(page.data, table))).find(Boolean);
  if (refusal) throw new Error(refusal);
  /** @type {number | null} */
  let clock = null;

  function content() {
    const { club } = page.data;
    const unlinked = club?.members.filter(({ id, claimed }) => !claimed && tables.some(({ seats }) => seats.includes(id))) ?? [];
    /** @type {[number | null, string][]} */
    const clocks = CLOCKS.map((seconds) => [seconds, duration(seconds)]);
    return [
      more && h("p", null, more),
      h("p", null, t("Each player finds their seat on their own phone. The result comes in by itself.")),
      unlinked.length > 0 && h("p", { class: "alert" }, t("These players first need their personal link:")),
      club && h("div", { class: "chips" }, unlinked.map((member) => action(shownName(member.name), () => showPersonalLink(club, member), { icon: "link" }))),
      choice(t("Time for a move"), [[null, t("No clock")], ...clocks], clock, (chosen) => (clock = chosen)),
      tables.some(hasBots) && levelChooser(game.bots, () => sheet.redraw()),
    ];
  }

  async function open() {
    await page.change(ask("PUT", path, { clock, level: defaultLevel(game.bots) }));
    sheet.close();
  }

  const sheet = page.openSheet(title, content, { actions: submitButton(submit, open) });
}

/** Takes the member's seat, or else watches. @param {import("./tables.js").Tournament} tournament @param {RoundTable} table */
export async function goOnline(tournament, table) {
  const [id, { member }] = [String(table.online), tournament.me];
  if (member && table.seats.includes(member) && isPlayingOnline(table)) await ask("POST", `${tablePath(tournament, table)}/seat`);
  await findSeat(id);
  goToTable({ ...credentialsFor(id), tournament: tournament.id });
}

/** @param {Page} page @param {RoundTable} table */
export async function giveUpOnline(page, table) {
  const title = t("Give up the online game");
  const text = table.sealed
    ? t("It will not count, and these players cannot get the same cards again.")
    : t("It will not count. The table can then play again, in any way.");
  if (!(await confirmFirst(title, text, title))) return;
  await page.change(ask("DELETE", `${tablePath(page.data.tournament, table)}/online`));
}
