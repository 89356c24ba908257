// For each game: the points that the player loses with a decision, over their reviewed games.

import { h, useStyles } from "../../base/dom.js";
import { rounded } from "../../coach/figures.js";
import { themesOf } from "../../coach/plugins.js";
import { drawGraph } from "../../coach/review/graph.js";
import { t } from "../../i18n/translate.js";
import { rulesOf } from "../../rules/plugins.js";
import { asPlayer } from "../identity.js";
import { day, panel } from "../section.js";

/** @typedef {{at: number, recent: Record<string, {loss: number} | undefined>}} Step */

const CHALKS = [
  { colour: "#f0c463", dashes: "", style: "solid" },
  { colour: "#8fd0ff", dashes: "7 5", style: "dashed" },
  { colour: "#f5a3c7", dashes: "1 5", style: "dotted" },
];
const TOPS = [0.2, 0.5, 1, 2, 4, 6, 10, 20, 40, 100];

/** @param {string[]} themes @param {Step[]} history @param {string} label */
function plot(themes, history, label) {
  const most = Math.max(...history.flatMap(({ recent }) => themes.map((theme) => recent[theme]?.loss ?? 0)));
  const top = TOPS.find((each) => each >= most) ?? most;
  const lines = themes.map((theme, number) => ({
    ...CHALKS[number % CHALKS.length],
    points: history.flatMap(({ recent }, step) => (recent[theme] ? [/** @type {[number, number]} */ ([step / (history.length - 1), recent[theme].loss / top])] : [])),
  }));
  return [
    drawGraph({ label, lines, levels: [0, 0.5, 1].map((level) => [level, rounded(level * top, top < 1 ? 2 : Number(top < 2))]), dots: [] }),
    h("p", { class: "loss-days", dir: "ltr" }, [history[0], history[history.length - 1]].map(({ at }) => h("small", null, h("bdi", null, day(at))))),
  ];
}

/** @param {string} name @param {{themes: string[], history: Step[]}} figures */
async function gameLosses(name, { themes, history }) {
  const [rules, words] = await Promise.all([rulesOf(name), themesOf(name), useStyles(new URL("../../coach/review/graph.css", import.meta.url))]);
  const { recent } = history[history.length - 1];
  return () => {
    const legend = themes.map((theme, number) => {
      const { colour, style } = CHALKS[number % CHALKS.length];
      const figure = recent[theme] ? rounded(recent[theme].loss, 1) : "–";
      return h("li", { "data-theme": theme, style: { color: colour, "--stroke": style } }, h("span", { class: "grow" }, words()[theme].name), h("b", null, figure));
    });
    const label = t("{name}: {what}", { name: rules.title(), what: t("Points lost with a decision") });
    return h("figure", { class: "chalkboard loss-plot", "data-game": name }, h("h3", null, rules.title()), history.length > 1 && plot(themes, history, label), h("ul", { class: "bare" }, legend));
  };
}

/** @type {import("../section.js").Section} */
export async function losses() {
  const { games } = await asPlayer("GET", "/api/me/losses", undefined, { retries: 2 });
  const plots = await Promise.all(Object.entries(games).map(([name, figures]) => gameLosses(name, figures)));
  const note = () =>
    plots.length > 0
      ? t("Compared with the expert's move; less is better. One step for each reviewed game, as the mean of the last five.")
      : t("Review your games, and you see here how your decisions improve.");
  return () => panel(t("Points lost with a decision"), plots.map((view) => view()), h("small", null, note()), h("a", { class: "button", href: "/practice/" }, t("Practice")));
}
