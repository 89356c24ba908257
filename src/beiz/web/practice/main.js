// The practice page, at /practice/. The fragment names the open puzzle, so that Back and a reload work.

import { h } from "../base/dom.js";
import { startPage } from "../base/page.js";
import { patch } from "../base/patch.js";
import { button, iconButton, iconLink } from "../base/ui/controls.js";
import { openPreferences } from "../base/ui/preferences-dialog.js";
import { failure } from "../coach/choices.js";
import { t } from "../i18n/translate.js";
import { fetchCatalogue } from "./catalogue.js";
import { overview } from "./overview.js";

const root = h("div", { class: "practice" });
/** @type {{draw: () => void, close?: () => void}} */
let shown = { draw() {} };
let loads = 0;

/** @param {() => import("../base/dom.js").Child} content */
const plainPage = (content) => ({
  draw() {
    document.title = `${t("Practice")} · Beiz`;
    const settings = iconButton("settings", t("Preferences"), openPreferences);
    const header = h("header", { class: "beam" }, iconLink("home", t("Front page"), "/"), h("h1", { class: "grow" }, t("Practice")), settings);
    patch(root, header, h("main", { class: "column stack", "data-key": "overview" }, content()));
  },
});

/** @returns {Promise<typeof shown>} */
async function fetchPage() {
  const place = new URLSearchParams(location.hash.slice(1));
  const id = place.get("puzzle");
  if (!id) return plainPage(overview(await fetchCatalogue(), () => shown.draw()));
  const { fetchPuzzlePage } = await import("./puzzle.js");
  return fetchPuzzlePage(root, id, place.has("due"));
}

/** @param {unknown} error */
const errorPage = (error) =>
  plainPage(() => h("div", { class: "panel stack" }, failure(error), button(t("Try again"), open), location.hash && h("a", { class: "button", href: "#" }, t("All puzzles"))));

async function open() {
  const load = ++loads;
  const page = await fetchPage().catch(errorPage);
  if (load !== loads) return;
  shown.close?.();
  shown = page;
  shown.draw();
}

document.body.append(root);
addEventListener("hashchange", open);
void startPage(() => (loads ? shown.draw() : open()));
