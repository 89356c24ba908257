// For each game: the player's rating, and their record by contract and by partner.

import { h } from "../../base/dom.js";
import { levelName } from "../../i18n/names.js";
import { listOf, t } from "../../i18n/translate.js";
import { rulesOf } from "../../rules/plugins.js";
import { asPlayer } from "../identity.js";
import { ratingPlot } from "../rating-plot.js";
import { panel } from "../section.js";

/** @typedef {import("../../base/dom.js").Child} Child */

/**
 * What games/NAME/record/contracts.js exports, for a game that has room/results/NAME.py.
 * @typedef {object} Contracts
 * @property {() => string} heading
 * @property {() => string[]} columns for the contract, how often, the mean points, and the successes
 * @property {(contract: string) => string} label
 */

/** @param {string} heading @param {string[]} columns @param {Child[][]} rows */
function foldedTable(heading, columns, rows) {
  const head = h("tr", null, columns.map((text) => h("th", { scope: "col" }, text)));
  const body = rows.map(([first, ...rest]) => h("tr", null, h("th", { scope: "row" }, h("bdi", null, first)), rest.map((cell) => h("td", null, cell))));
  return h("details", { "data-key": heading }, h("summary", null, heading), h("table", null, h("thead", null, head), h("tbody", null, body)));
}

/** @param {any[]} rows @param {Contracts} words */
const byContract = (rows, words) =>
  foldedTable(words.heading(), words.columns(), rows.map((row) => [words.label(row.contract), row.times, (row.points / row.times).toFixed(1), row.successes]));

/** @param {any} partner */
const partnerName = ({ name, bot }) => (bot ? t("Bot: {level}", { level: levelName(bot) }) : (name ?? t("Deleted player")));

/** @param {any[]} rows */
const byPartner = (rows) =>
  foldedTable(t("By partner"), [t("Partner"), t("Games played"), t("Games won")], rows.map((row) => [partnerName(row), row.games, row.wins]));

/** @param {string} label @param {Child} value */
const keyFigure = (label, value) => h("div", null, h("dt", null, label), h("dd", null, value));

/** @param {any} rating */
function ratingPart(rating) {
  if (!rating) return h("p", { class: "muted" }, t("No rated game yet. A game is rated if it is played to its end without hints, take-backs, stand-ins or chosen cards."));
  const note =
    rating.games < rating.games_needed
      ? t("Provisional: {games} of at least {needed} rated games.", { games: rating.games, needed: rating.games_needed })
      : t("Provisional: still uncertain by about {error} points. Games among equals settle it fastest.", { error: rating.error });
  return [rating.is_provisional && h("p", { class: "muted" }, note), ratingPlot(rating.history)];
}

/** @param {string} name @param {any} figures @returns {Promise<() => Child>} */
async function gameRecord(name, { games, wins, rating, bots, contracts, partners }) {
  const rules = await rulesOf(name);
  const words = contracts.length > 0 && (await import(`../../games/${name}/record/contracts.js`));
  return () =>
    panel(
      rules.title(),
      h(
        "dl",
        { class: "key-figures" },
        rating && keyFigure(t("Rating"), `${rating.rating}${rating.is_provisional ? "?" : ""}`),
        keyFigure(t("Games played"), games),
        keyFigure(t("Games won"), wins),
      ),
      ratingPart(rating),
      rating && h("small", null, t("The bots, for comparison: {ratings}", { ratings: listOf(Object.entries(bots).map(([level, fixed]) => `${levelName(level)} ${fixed}`)) })),
      h("div", null, words && byContract(contracts, words), partners.length > 0 && byPartner(partners)),
    );
}

/** @type {import("../section.js").Section} */
export async function record() {
  const { games } = await asPlayer("GET", "/api/me/record", undefined, { retries: 2 });
  const views = await Promise.all(Object.entries(games).map(([name, figures]) => gameRecord(name, figures)));
  return () => views.map((view) => view());
}
