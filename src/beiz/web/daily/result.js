// A day's result, deal by deal, beside the expert's and the club's.

import { h } from "../base/dom.js";
import { button } from "../base/ui/controls.js";
import { icon } from "../base/ui/icons.js";
import { COACH_REQUEST, failure, thinking } from "../coach/choices.js";
import { coachingOf } from "../coach/plugins.js";
import { keepFile } from "../coach/review/sources.js";
import { levelName } from "../i18n/names.js";
import { signed } from "../i18n/numbers.js";
import { t } from "../i18n/translate.js";
import { asPlayer, currentPlayer } from "../players/identity.js";
import { panel, showingErrors } from "../players/section.js";
import { findSeat } from "../players/seats.js";
import { rulesOf } from "../rules/plugins.js";
import { dayName } from "./days.js";

/**
 * @typedef {{name: string | null, me: boolean, rank: number, scores: number[], total: number}} Row
 * @typedef {{id: string, name: string, rows: Row[]}} Club
 * @typedef {import("./days.js").Attempt & {clubs: Club[] | null}} Result
 * @typedef {{move: number, played: string, expert: string}} Parting
 * @typedef {{scores: number[], total: number, record: object | null, rules: any, partings: (Parting | null)[] | null}} Expert
 */

/** @param {number | undefined} value */
const score = (value) => h("bdi", { dir: "ltr" }, value === undefined ? "…" : signed(value));

/** @param {Result} own @param {Expert | undefined} expert */
function totals(own, expert) {
  const figure = (/** @type {string} */ name, /** @type {number | undefined} */ total) => h("div", null, h("dt", null, name), h("dd", null, score(total)));
  return h("dl", { class: "chalkboard totals" }, figure(t("You"), own.total), figure(levelName("expert"), expert?.total));
}

/** @param {Result} own @param {Expert | undefined} expert @param {import("../coach/plugins.js").Coaching} coaching */
function deals(own, expert, coaching) {
  /** @param {number} deal */
  function partingLink(deal) {
    if (!expert?.partings) return null;
    const parting = expert.partings[deal];
    const name = (/** @type {string} */ action) => coaching.moveName(action, expert.rules);
    const text = parting
      ? t("You: {played}. The expert: {best}.", { played: name(parting.played), best: name(parting.expert) })
      : t("You played as the expert would have.");
    const href = `/t/${own.table}/review#tab=moves&seat=${own.seat}&deal=${deal}&move=${parting?.move ?? 0}`;
    return h("tr", null, h("td", { colspan: 3 }, h("a", { class: "button line", href }, h("span", { class: "grow" }, text), icon("next"))));
  }
  const head = h("tr", null, h("td"), [t("You"), levelName("expert")].map((text) => h("th", { scope: "col" }, text)));
  const bodies = own.scores.map((mine, deal) => {
    const cells = [mine, expert?.scores[deal]].map((value) => h("td", null, score(value)));
    return h("tbody", null, h("tr", null, h("th", { scope: "row" }, t("Deal {number}", { number: deal + 1 })), cells), partingLink(deal));
  });
  return h("table", { class: "by-deal" }, h("thead", null, head), bodies);
}

/** @param {Club} club */
function clubPanel({ id, name, rows }) {
  /** The name has a line of its own, as a phone has no room for it beside six deals. @param {Row} row */
  const lines = ({ name: member, me, rank, scores, total }) =>
    h(
      "tbody",
      { class: me && "me" },
      h("tr", null, h("th", { scope: "rowgroup", colspan: scores.length + 1 }, `${rank}. `, h("bdi", null, member ?? t("Deleted player"))), h("td", null, score(total))),
      h("tr", null, h("td"), scores.map((value) => h("td", null, score(value))), h("td")),
    );
  const heads = [t("Deal"), ...(rows[0]?.scores.map((_, deal) => deal + 1) ?? []), t("Total")];
  return h(
    "section",
    { class: "panel stack", "data-key": id, "aria-label": name },
    h("h2", null, h("bdi", null, name)),
    rows.length > 0 && h("table", { class: "in-club" }, h("thead", null, h("tr", null, heads.map((text) => h("th", { scope: "col" }, text)))), rows.map(lines)),
    !rows.some(({ me }) => !me) && h("small", null, t("Nobody else in this club has finished this game.")),
  );
}

/** @param {object} record @param {number} seat */
async function reviewExpert(record, seat) {
  await keepFile(new Blob([JSON.stringify(record)]));
  location.assign(`/review#tab=moves&seat=${seat}`);
}

/** @param {URLSearchParams} address @param {() => void} redraw @returns {Promise<import("./main.js").Screen>} */
export async function result(address, redraw) {
  await currentPlayer();
  const path = `/api/daily/${["game", "day"].map((part) => encodeURIComponent(String(address.get(part)))).join("/")}`;
  const query = `?practice=${address.has("practice")}`;
  /** @type {Result} */
  const own = await asPlayer("GET", path + query, undefined, { retries: 2 });
  const [rules, coaching, scoring] = await Promise.all([rulesOf(own.game), coachingOf(own.game), import(`../games/${own.game}/daily.js`), findSeat(own.table)]);
  /** @type {Expert | undefined} */
  let expert;
  /** @type {unknown} */
  let trouble;

  async function askExpert() {
    trouble = undefined;
    expert = await asPlayer("GET", `${path}/expert${query}`, undefined, COACH_REQUEST).catch((error) => void (trouble = error));
    redraw();
  }
  void askExpert();

  function content() {
    const record = expert?.record;
    const heading = [rules.title(), dayName(own.day), own.practice && t("Practice"), own.status === "stopped" && t("ended early")];
    return [
      h("h2", null, heading.filter(Boolean).join(" · ")),
      totals(own, expert),
      h("small", null, scoring.meaning()),
      !own.clubs && h("p", null, t("The rest of this day's game stays hidden until tomorrow.")),
      !expert && (trouble ? [failure(trouble), button(t("Try again"), askExpert)] : thinking()),
      own.scores.length > 0 &&
        panel(
          t("Deal by deal"),
          deals(own, expert, coaching),
          h("small", null, t("The expert played the whole game in your seat. Each link opens the first decision that it would have made differently in your position.")),
          record && button(t("Review the expert's game"), showingErrors(() => reviewExpert(record, own.seat)), { icon: "chart" }),
        ),
      own.clubs?.map(clubPanel),
    ];
  }
  return { content };
}
