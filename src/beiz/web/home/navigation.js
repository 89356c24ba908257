// The front page's links to the other pages.

import { h } from "../base/dom.js";
import { icon } from "../base/ui/icons.js";
import { t } from "../i18n/translate.js";

/** @typedef {{href: string, icon: import("../base/ui/icons.js").IconName, title: string, note: string}} Page */

/** On a phone these are one row, above the games. @returns {Page[]} */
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

/** These stand below the games. @returns {Page[]} */
const morePages = () => [
  {
    href: "/daily/",
    icon: "cards",
    title: t("The daily game"),
    note: t("The same cards for all, once a day."),
  },
  {
    href: "/practice/",
    icon: "bulb",
    title: t("Practice"),
    note: t("Puzzles for a start, and then your own mistakes."),
  },
  {
    href: "/clubs/",
    icon: "people",
    title: t("Clubs and tournaments"),
    note: t("Draw the tables, and keep a ranking and a season."),
  },
];

/** @param {Page[]} some */
const links = (some) =>
  some.map((page) =>
    h(
      "a",
      { href: page.href },
      icon(page.icon),
      h("span", { class: "grow" }, h("strong", null, page.title), h("small", null, page.note)),
      icon("next"),
    ),
  );

export const navigation = () => h("nav", { class: "chalkboard home-links" }, links(pages()));

export const moreNavigation = () => h("div", { class: "chalkboard more-links" }, links(morePages()));
