// What the pages under /learn/ share: their header, their links, and their error page.

import { h } from "../base/dom.js";
import { startPage } from "../base/page.js";
import { patch } from "../base/patch.js";
import { iconButton, iconLink } from "../base/ui/controls.js";
import { openPreferences } from "../base/ui/preferences-dialog.js";
import { messageText } from "../i18n/names.js";
import { t } from "../i18n/translate.js";
import { rulesLink } from "../rules/links.js";

/** @param {string} name the game's */
export const lessonLink = (name) =>
  h("a", { class: "button primary", href: `/learn/lesson?game=${name}` }, t("Guided first game"));

/** @param {import("../rules/plugins.js").Setup} setup */
export const guideAddress = (setup) => rulesLink(setup, "/learn/rules");

/** @param {string} title @param {string} back where the arrow leads @param {import("../base/dom.js").Child} [more] */
export function header(title, back, more) {
  document.title = `${title} · Beiz`;
  return h(
    "header",
    { class: "beam" },
    iconLink("back", t("Back"), back),
    h("h1", { class: "grow" }, title),
    more,
    iconButton("settings", t("Preferences"), () => openPreferences({ playing: false })),
  );
}

/**
 * Has `draw` fill the page, now and whenever the language or the pack changes.
 * @param {(page: HTMLElement) => Promise<void>} draw
 */
export function openPage(draw) {
  const page = h("div", { class: "learn" });
  /** @param {unknown} error */
  function explain(error) {
    const way = h("a", { class: "button", href: "/" }, t("To the front page"));
    patch(page, header(t("Learn to play"), "/"), h("main", { class: "column stack" }, h("p", { role: "alert" }, messageText(error)), way));
  }
  document.body.append(page);
  void startPage(() => draw(page).catch(explain));
}
