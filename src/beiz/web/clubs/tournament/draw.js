// The bar that says what the next draw will give, and draws it.

import { h } from "../../base/dom.js";
import { blockDoubleTap } from "../../base/double-tap.js";
import { confirmFirst } from "../../base/ui/dialog.js";
import { listOf, t, tn } from "../../i18n/translate.js";
import { action, openMenu, showTab } from "../layout.js";
import { create, tournamentPath } from "../requests.js";

/** @typedef {import("./tables.js").Page} Page */

/** @param {import("./tables.js").Tournament["fit"]} fit */
function fitText({ tables }) {
  if (!tables) return t("The numbers do not fill the tables.");
  const count = (/** @type {number} */ players) => tables.filter((size) => size === players).length;
  return listOf([...new Set(tables)].map((players) => tn("{n} table of {players}", "{n} tables of {players}", count(players), { players })));
}

/** @param {Page} page @param {number} number @param {"byes" | "bots"} [fill] */
async function drawRound(page, number, fill) {
  // If another organiser was first, the refusal says so over their round.
  const drawn = page.change(create(`${tournamentPath(page.data.tournament.id)}/rounds`, { number, fill }));
  await drawn.finally(() => page.data.tournament.rounds.length >= number && showTab("tables"));
}

/** @param {Page} page @param {import("./attendance.js").Attendance} attendance @param {number} number */
async function askAndDraw(page, attendance, number) {
  blockDoubleTap();
  if (!(await attendance.sent)) return void (attendance.sent = Promise.resolve(true));
  const open = page.data.tournament.rounds[number - 2]?.tables.filter(({ has_result }) => !has_result).length ?? 0;
  const title = t("Draw round {number}", { number });
  if (open > 0 && !(await confirmFirst(title, tn("{n} table has no result yet.", "{n} tables have no result yet.", open), t("Draw anyway")))) return;
  const { tables, byes, bots } = page.data.tournament.fit;
  if (tables) return drawRound(page, number);
  openMenu(
    title,
    [
      byes !== null && ["pause", tn("{n} person sits out", "{n} people sit out", byes), () => drawRound(page, number, "byes")],
      ["bot", tn("Add {n} bot, for a table that plays online", "Add {n} bots, for tables that play online", bots), () => drawRound(page, number, "bots")],
    ],
    h("p", null, t("The numbers do not fill the tables.")),
  );
}

/** @param {Page} page @param {import("./attendance.js").Attendance} attendance @param {boolean} isTicking */
export function drawBar(page, attendance, isTicking) {
  const { rounds, fit } = page.data.tournament;
  const [number, here] = [rounds.length + 1, attendance.present(page).size];
  const isDue = isTicking || rounds.every(({ tables }) => tables.every(({ has_result }) => has_result));
  return [
    h("p", { class: "grow" }, h("strong", null, t("{count} here", { count: here })), here > 0 && h("small", null, fitText(fit))),
    action(t("Draw round {number}", { number }), () => askAndDraw(page, attendance, number), { kind: isDue ? "primary" : "", disabled: !here, "data-key": "draw" }),
  ];
}
