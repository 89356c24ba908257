// The page at /learn/: for each game, its guided game and its rules.

import { h } from "../base/dom.js";
import { patch } from "../base/patch.js";
import { t } from "../i18n/translate.js";
import { fetchServerInfo } from "../room/client/server-info.js";
import { rulesOf } from "../rules/plugins.js";
import { guideAddress, header, lessonLink, openPage } from "./layout.js";

/** @param {string} name @param {any} catalogue */
async function course(name, catalogue) {
  const game = await rulesOf(name);
  if (!game.extras.includes("learn")) return null;
  const rules = guideAddress(game.brief(catalogue, game.usual(catalogue)));
  return h(
    "section",
    { class: "panel stack course", "aria-label": game.title() },
    h("div", { class: "course-head" }, h("div", { class: "grow" }, h("h2", null, game.title()), h("p", null, game.blurb())), h("div", { class: "pack-sample" }, game.showcase())),
    h("div", { class: "cluster" }, lessonLink(name), h("a", { class: "button", href: rules }, t("How to play"))),
  );
}

openPage(async (page) => {
  const { games } = await fetchServerInfo();
  const courses = await Promise.all(Object.entries(games).map(([name, { catalogue }]) => course(name, catalogue)));
  const welcome = h("p", null, t("A guided game takes about five minutes. It shows you every move, and nothing can go wrong."));
  patch(page, header(t("Learn to play"), "/"), h("main", { class: "column stack" }, welcome, courses));
});
