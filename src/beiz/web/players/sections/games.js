// The lists of the player's running and finished games.

import { h } from "../../base/dom.js";
import { button } from "../../base/ui/controls.js";
import { seatName } from "../../i18n/names.js";
import { figure } from "../../i18n/numbers.js";
import { listOf, t } from "../../i18n/translate.js";
import { rulesOf } from "../../rules/plugins.js";
import { asPlayer } from "../identity.js";
import { day, panel, showingErrors } from "../section.js";

const FIRST_PAGE = 5;
const LATER_PAGES = 50;

/** @returns {Record<string, string>} */
const unratedReasons = () => ({
  hints: t("hints"),
  "take-backs": t("moves taken back"),
  "stand-ins": t("a bot stood in"),
  "chosen-cards": t("chosen cards"),
  stopped: t("ended early"),
  "other-bots": t("a bot was changed"),
  "connected-bot": t("a guest's program played"),
  "real-cards": t("real cards"),
  "before-ratings": t("played before ratings"),
  adopted: t("added to your page later"),
});

/** @param {any} game */
function outcome({ is_over, started, my_turn, seat, totals, winners }) {
  if (!is_over) return my_turn ? t("Your turn") : started ? t("Running") : t("Waiting for players");
  if (!winners.length) return t("No winner");
  if (!winners.includes(seat % totals.length)) return t("Lost");
  return winners.length > 1 ? t("Shared first") : t("Won");
}

/** The player's own total first, then the others' from the highest. @param {any} game */
function score({ seat, totals }) {
  const side = seat % totals.length;
  const others = totals.filter((/** @type {number} */ _, /** @type {number} */ each) => each !== side);
  const sorted = others.sort((/** @type {number} */ one, /** @type {number} */ other) => other - one);
  return h("bdi", { dir: "ltr" }, h("strong", null, figure(totals[side])), sorted.map((/** @type {number} */ total) => ` : ${figure(total)}`));
}

/** @param {any} game */
function company({ seats, seat, is_over }) {
  const people = [...seats.keys()].filter((each) => each !== seat && !seats[each].bot && (is_over || seats[each].name));
  const names = people.map((each) => (seats[each].name ? seatName(seats, each) : t("Deleted player")));
  if (names.length) return t("With {names}", { names: listOf(names) });
  return seats.some((/** @type {any} */ each) => each.bot) ? t("Against bots") : "";
}

/** @param {any} game */
function ratingNote({ unrated, rating }) {
  if (rating !== null) return t("Rating {rating}", { rating });
  const reasons = unrated.map((/** @type {string} */ code) => unratedReasons()[code] ?? code);
  return reasons.length > 0 && t("Not rated: {reasons}", { reasons: listOf(reasons) });
}

/** @param {any} game @param {string} title */
function line(game, title) {
  const content = [
    h(
      "span",
      { class: "grow" },
      h("span", { class: "game-title" }, h("strong", null, title), (game.is_over || game.started) && score(game)),
      h("small", null, [company(game), day(game.at)].filter(Boolean).join(" · ")),
      game.is_over && h("small", null, ratingNote(game)),
    ),
    h("span", { class: ["tag", game.my_turn && "loud"] }, outcome(game)),
  ];
  const opens = !game.is_over || game.has_table;
  return h("li", { "data-key": game.result ?? game.table }, opens ? h("a", { class: "button line", href: `/t/${game.table}` }, content) : h("div", { class: "button line" }, content));
}

/** @param {boolean} isOver @param {() => string} heading @returns {import("../section.js").Section} */
const gameList = (isOver, heading) => async (page) => {
  /** @type {{game: any, rules: import("../../rules/plugins.js").GameRules}[]} */
  const shown = [];
  let next = "";
  async function fetchMore() {
    const query = new URLSearchParams({ is_over: String(isOver), limit: String(next ? LATER_PAGES : FIRST_PAGE), ...(next && { after: next }) });
    const answer = await asPlayer("GET", `/api/me/games?${query}`, undefined, { retries: 2 });
    shown.push(...(await Promise.all(answer.games.map(async (/** @type {any} */ game) => ({ game, rules: await rulesOf(game.game) })))));
    next = answer.next;
  }
  await fetchMore();
  return () =>
    shown.length > 0 &&
    panel(
      heading(),
      h("ul", { class: "bare lines" }, shown.map(({ game, rules }) => line(game, rules.title()))),
      next && button(t("Earlier games"), showingErrors(() => fetchMore().then(page.redraw))),
    );
};

export const runningGames = gameList(false, () => t("Your running games"));
export const finishedGames = gameList(true, () => t("Your finished games"));
