// The parts that the clubs' screens share: the frame, tabs, lines of a list, and menus.

import { shareLink } from "../base/device.js";
import { h } from "../base/dom.js";
import { button, iconButton, iconLink } from "../base/ui/controls.js";
import { openSheet } from "../base/ui/dialog.js";
import { icon } from "../base/ui/icons.js";
import { openPreferences } from "../base/ui/preferences-dialog.js";
import { t } from "../i18n/translate.js";
import { showingErrors } from "../players/section.js";
import { loopbackWarning } from "../room/lobby/invitation.js";
import { qrCode } from "./requests.js";

/** @typedef {import("../base/dom.js").Child} Child @typedef {import("../base/ui/icons.js").IconName} IconName */
/** @typedef {[IconName, string, () => unknown]} MenuEntry */

export const hashParams = () => new URLSearchParams(location.hash.slice(1));

/** A button whose failure is shown. @type {typeof button} */
export const action = (label, run, options) => button(label, showingErrors(async () => run()), options);

/**
 * @param {{title: string, back: string | null, menu?: (MenuEntry | false)[], tabs?: Child, foot?: Child}} parts
 * @param {...Child} content
 */
export function frame({ title, back, menu = [], tabs, foot }, ...content) {
  document.title = `${title} · Beiz`;
  const preferences = () => openPreferences({ playing: false });
  const more = menu.some(Boolean)
    ? iconButton("menu", t("Menu"), () => openMenu(title, [...menu, ["settings", t("Preferences"), preferences]]))
    : iconButton("settings", t("Preferences"), preferences);
  const leave = back ? iconLink("back", t("Back"), back) : iconLink("home", t("Front page"), "/");
  return [
    h("header", { class: "beam" }, leave, h("h1", { class: "grow" }, h("bdi", null, title)), more),
    h("main", { class: "column stack", "data-key": back }, tabs, ...content),
    foot && h("footer", { class: "next-step" }, foot),
  ];
}

/** @param {string} title @param {(MenuEntry | false)[]} entries @param {Child} [above] */
export function openMenu(title, entries, above) {
  /** @param {MenuEntry} entry */
  function entryLine([name, label, run]) {
    const choose = () => {
      sheet.close();
      return run();
    };
    return action(label, choose, { kind: "line", icon: name });
  }
  const sheet = openSheet(title, [above, h("div", null, entries.filter((entry) => entry !== false).map(entryLine))].flat());
}

/** The tab that the address names, if it is one of `labels`. @param {Record<string, string>} labels @param {string} usual */
export function chosenTab(labels, usual) {
  const tab = hashParams().get("tab") ?? "";
  return Object.hasOwn(labels, tab) ? tab : usual;
}

/** Changes the tab without a step in the browser's history. @param {string} tab */
export function showTab(tab) {
  const params = hashParams();
  params.set("tab", tab);
  location.replace(`#${params}`);
}

/** @param {Record<string, string>} labels @param {string} chosen */
export const tabBar = (labels, chosen) =>
  h("nav", { class: "tabs" }, Object.entries(labels).map(([tab, label]) => button(label, () => showTab(tab), { kind: "quiet", "aria-current": tab === chosen })));

/** @param {string} text @param {boolean} [isLoud] */
export const tag = (text, isLoud = false) => h("span", { class: ["tag", isLoud && "loud"] }, text);

/** @param {string} title @param {(string | false)[]} [notes] */
export const lineText = (title, notes = []) =>
  h("span", { class: "grow" }, h("bdi", null, title), h("small", null, notes.filter(Boolean).join(" · ")));

/** @param {string} href @param {...Child} content */
export const linkLine = (href, ...content) => h("li", { "data-key": href }, h("a", { class: "button line", href }, ...content, icon("next")));

/** @param {Child[]} lines */
export const lineList = (lines) => lines.length > 0 && h("ul", { class: "bare lines" }, ...lines);

/** @param {Child} text */
export const note = (text) => h("p", { class: "muted" }, text);

/** @param {string} url @param {string} qr */
export const linkView = (url, qr) => [
  h("img", { class: "link-qr", src: qr, alt: t("QR code of the link") }),
  h("input", { readonly: true, value: url, dir: "ltr", "aria-label": t("Link") }),
  button(t("Send the link"), () => shareLink(url), { kind: "primary", icon: "share" }),
  loopbackWarning(url) && h("small", null, loopbackWarning(url)),
];

/** @param {string} title @param {string} text @param {string} url */
export async function showLink(title, text, url) {
  openSheet(title, [h("p", null, text), linkView(url, await qrCode(url))]);
}
