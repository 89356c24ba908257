// The guide: how to play a game by given house rules. It needs no server.
// The chapters are in games/NAME/learn/guide.js.

import { h, useStyles } from "../../base/dom.js";
import { openSheet } from "../../base/ui/dialog.js";
import { t } from "../../i18n/translate.js";
import { rulesOf } from "../../rules/plugins.js";

/** @typedef {import("../../rules/plugins.js").Setup} Setup */
/** @typedef {[title: string, ...parts: (Node | string | false | null | undefined)[]]} Chapter A string is a paragraph. */

/** @param {string} game @returns {Promise<(setup: Setup) => (Chapter | false)[]>} */
export async function chaptersOf(game) {
  const [guide] = await Promise.all([import(`../../games/${game}/learn/guide.js`), useStyles(new URL("guide.css", import.meta.url))]);
  await guide.ready;
  return guide.chapters;
}

/** @param {Setup} setup */
export async function drawGuide(setup) {
  const chapters = (await chaptersOf(setup.game))(setup).filter((chapter) => chapter !== false);
  const sections = chapters.map(([title, ...parts]) =>
    h("section", { class: "stack" }, h("h2", null, title), parts.map((part) => (typeof part === "string" ? h("p", null, part) : part))),
  );
  return h("article", { class: "guide" }, sections);
}

/** Opens the guide over the page, so that a game or an evening goes on behind it. @param {Setup} setup */
export async function openGuide(setup) {
  const [game, guide] = await Promise.all([rulesOf(setup.game), drawGuide(setup)]);
  openSheet(t("How to play {game}", { game: game.title() }), guide, { wide: true });
}
