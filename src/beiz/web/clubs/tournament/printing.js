// A round on paper: a card for each table with its slate's QR code, and empty slates.

import { h } from "../../base/dom.js";
import { t } from "../../i18n/translate.js";
import { tableFragment } from "../../slate/club-tables/link.js";
import { printCards, printOut } from "../printout.js";
import { loadSlateGames } from "../slate-games.js";
import { placeText, sideNames } from "../texts.js";
import { hasBots, namesAt, setupAt } from "./tables.js";

/** @typedef {import("./tables.js").Data} Data @typedef {import("./tables.js").Round} Round */

/** The most that the server draws as a QR code. */
const LONGEST_LINK = 500;

/**
 * The link that opens a table's slate. Names and rules are in it if they fit, so that it needs no signal.
 * @param {Data} data @param {number} round @param {import("./tables.js").RoundTable} table
 */
export async function cardLink(data, round, table) {
  const { tournament, ranking, games } = data;
  const { rules, catalogue } = games[tournament.game];
  const card = { tournament: tournament.id, table: table.id, code: tournament.me.codes[table.id] };
  const details = { round, number: table.number, names: namesAt(tournament, table), ...shortest(rules, catalogue, setupAt(data, table)) };
  // The ranking's link has the address under which other devices reach this server.
  const page = new URL("../slate/", ranking.url).href;
  const whole = page + (await tableFragment(card, details));
  return whole.length <= LONGEST_LINK ? { url: whole, needsSignal: false } : { url: page + (await tableFragment(card)), needsSignal: true };
}

/**
 * Leaves out every option that goes without saying.
 * @param {import("../../rules/plugins.js").GameRules} game @param {any} catalogue @param {import("../../rules/plugins.js").Setup} setup
 */
function shortest(game, catalogue, setup) {
  const { rules } = game.brief(catalogue, setup);
  const isNeeded = (/** @type {string} */ option) =>
    option === "preset" || JSON.stringify(game.complete(catalogue, { ...setup, rules: { ...rules, [option]: null } })) !== JSON.stringify(setup);
  return { ...setup, rules: Object.fromEntries(Object.entries(rules).filter(([option]) => isNeeded(option))) };
}

/** @param {Data} data @param {Round} round */
export async function printTableCards(data, round) {
  const { tournament, games } = data;
  const cards = round.tables.map(async (table) => {
    const names = namesAt(tournament, table);
    const link = table.online || hasBots(table) ? null : await cardLink(data, round.number, table);
    const content = [
      h("p", null, h("bdi", null, tournament.club.name), " · ", h("bdi", null, tournament.name)),
      h("h2", null, placeText(round.number, table.number)),
      h("p", null, games[tournament.game].rules.headline(setupAt(data, table)), !link && ` · ${t("Online")}`),
      h("ol", { class: "seat-order" }, names.map((name) => h("li", null, h("bdi", null, name)))),
      h("div", { class: "totals-to-fill" }, sideNames(names, table.sides).map((name) => h("p", null, h("bdi", null, name)))),
    ];
    const caption = link?.needsSignal ? t("Scan this to keep the slate. It needs a signal to open.") : t("Scan this to keep the slate.");
    return { content, url: link?.url ?? null, caption };
  });
  await printCards(await Promise.all(cards));
}

/** @param {Data} data @param {Round} round */
export async function printEmptySlates(data, round) {
  const [{ newEvening, readOnlyState }, { printedPage }] = await Promise.all([
    import("../../slate/model/evening.js"),
    import("../../slate/editor/print.js"),
    loadSlateGames(),
  ]);
  const pages = round.tables.map((table) => {
    const evening = newEvening(setupAt(data, table), namesAt(data.tournament, table), 0);
    return printedPage(readOnlyState(evening), placeText(round.number, table.number));
  });
  await printOut(pages);
}
