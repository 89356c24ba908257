// The front page's links to the other pages.

import { h } from "../base/dom.js";
import { icon } from "../base/ui/icons.js";
import { t } from "../i18n/translate.js";

/** @returns {{href: string, icon: import("../base/ui/icons.js").IconName, title: string, note: string}[]} */
const pages = () => [
  {
    href: "/learn/",
    icon: "help",
    title: t("Learn to play"),
    note: t("A guided first game in five minutes, and the rules."),
  },
  {
    href: "/slate/",
    icon: "slate",
    title: t("Keep the slate"),
    note: t("For an evening with real cards. Works without a signal."),
  },
  {
    href: "/review",
    icon: "chart",
    title: t("Review a game"),
    note: t("Open a record, and see which decisions cost most."),
  },
];

export function navigation() {
  const links = pages().map((page) =>
    h(
      "a",
      { href: page.href },
      icon(page.icon),
      h("span", { class: "grow" }, h("strong", null, page.title), h("small", null, page.note)),
      icon("next"),
    ),
  );
  return h("nav", { class: "chalkboard home-links" }, links);
}
