// Panels over the felt, and the buttons that open them. The hand stays in reach.

import { h } from "../base/dom.js";
import { icon } from "../base/ui/icons.js";
import { listOf, t, tc } from "../i18n/translate.js";
import { textDirection, plainButton } from "./pieces.js";

/** @typedef {import("../base/dom.js").Child} Child */
/** @typedef {import("./screen.js").Scene<any, any>} Scene */

/**
 * @param {Scene} scene @param {string} panel @param {string} label
 * @param {import("../base/ui/icons.js").IconName} sign
 */
function tool(scene, panel, label, sign) {
  const open = scene.choices.panel === panel;
  const attributes = { class: ["tool", `tool-${panel}`], "data-key": panel, "data-panel": panel, "aria-expanded": open };
  return plainButton(attributes, () => scene.choose({ panel: open ? null : panel }), icon(sign), h("span", null, label));
}

/** @param {Scene} scene @param {string} board What this game calls its scores. */
export function drawTools(scene, board) {
  const looksBack = scene.moment.tricks.length > 0;
  return h(
    "div",
    { class: "tools" },
    scene.over && tool(scene, "end", t("Result"), "flag"),
    !scene.over && scene.aids && tool(scene, "count", t("Count"), "eye"),
    !scene.over && looksBack && tool(scene, "trick", tc("tool", "Last trick"), "trick"),
    (scene.over || !looksBack) && scene.view.previous && tool(scene, "deal", tc("tool", "Last deal"), "cards"),
    tool(scene, "board", board, "slate"),
  );
}

/**
 * The panel that is open, if it has anything to show.
 * @param {Scene} scene
 * @param {Record<"lastTrick" | "lastDeal" | "count" | "end", (scene: Scene, shown?: any) => Child>} panels The game's own.
 */
export function chosenPanel(scene, { lastTrick, lastDeal, count, end }) {
  const { panel } = scene.choices;
  const trick = scene.moment.tricks.at(-1);
  if (panel === "trick" && trick) return lastTrick(scene, trick);
  if (panel === "deal" && scene.state.view.previous) return lastDeal(scene, scene.state.view.previous);
  if (panel === "count" && scene.aids) return count(scene);
  return panel === "end" ? end(scene) : null;
}

/** @param {Scene} scene @param {string} title @param {...Child} body */
export function drawPanel(scene, title, ...body) {
  const { panel } = scene.choices;
  const closer = { class: "button quiet round", "aria-label": t("Close"), "data-close": true };
  const close = plainButton(closer, () => scene.choose({ panel: null }), icon("close"));
  return h(
    "section",
    { class: ["overlay", `overlay-${panel}`], "data-key": `panel ${panel}`, "data-wanted": true, "aria-label": title, dir: textDirection() },
    h("header", null, h("h2", null, title), close),
    h("div", { class: "overlay-body", tabindex: 0, role: "group", "aria-label": title }, ...body),
  );
}

/** @param {Scene} scene */
export function lastDealButton(scene) {
  const open = () => scene.choose({ panel: "deal" });
  return scene.view.previous && plainButton({ class: "button small", "data-panel": "deal" }, open, t("Last deal"));
}

/** @param {Scene} scene @param {string[]} sides Their names. @param {number | null} mine */
export function verdictOf({ state }, sides, mine) {
  const { winners } = state.result;
  if (!winners.length) return t("No winner");
  if (winners.length > 1) return t("Shared win: {names}", { names: listOf(winners.map((side) => sides[side])) });
  return winners[0] === mine ? t("You win!") : t("Winner: {name}", { name: sides[winners[0]] });
}

/**
 * The winner and the final standing, best first.
 * @param {Scene} scene @param {string[]} sides Their names. @param {number | null} mine
 * @param {(total: number, side: number) => Child} figure @param {string} [note]
 */
export function drawEnd(scene, sides, mine, figure, note) {
  const { totals, winners } = scene.state.result;
  const merit = (/** @type {number} */ side) => totals[side] + (winners.includes(side) ? 0.5 : 0);
  const ranked = [...totals.keys()].sort((one, other) => merit(other) - merit(one));
  const lines = ranked.map((side) =>
    h(
      "li",
      { class: ["placing", winners.includes(side) && "won"] },
      h("span", { class: "rank" }, 1 + ranked.findIndex((other) => merit(other) === merit(side))),
      h("bdi", null, sides[side]),
      h("span", { class: "figure", dir: "ltr" }, figure(totals[side], side)),
    ),
  );
  return drawPanel(
    scene,
    verdictOf(scene, sides, mine),
    scene.state.table.stopped && h("p", null, t("The table agreed to stop here.")),
    winners.length > 0 && h("ol", { class: "placings" }, lines),
    note && h("p", { class: "aside" }, note),
  );
}
