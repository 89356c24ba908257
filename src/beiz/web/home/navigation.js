// The ways from the front page to the rest of the house.

import { h } from "../base/dom.js";
import { icon } from "../base/ui/icons.js";
import { t } from "../i18n/translate.js";

/** @returns {{href: string, icon: import("../base/ui/icons.js").IconName, title: string, note: string}[]} */
const rooms = () => [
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

export function doors() {
  const links = rooms().map((room) =>
    h(
      "a",
      { href: room.href },
      icon(room.icon),
      h("span", { class: "grow" }, h("strong", null, room.title), h("small", null, room.note)),
      icon("next"),
    ),
  );
  return h("nav", { class: "chalkboard doors" }, links);
}
