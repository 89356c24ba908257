// The daily game, at /daily/. A result is at #game=NAME&day=DAY.

import { h } from "../base/dom.js";
import { startPage } from "../base/page.js";
import { patch } from "../base/patch.js";
import { button, iconButton, iconLink } from "../base/ui/controls.js";
import { openPreferences } from "../base/ui/preferences-dialog.js";
import { messageText } from "../i18n/names.js";
import { t } from "../i18n/translate.js";
import { overview } from "./overview.js";
import { result } from "./result.js";

/** @typedef {{content: () => import("../base/dom.js").Child, staleAt?: number}} Screen */

const root = h("div", { class: "daily" });
/** @type {Screen} */
let screen = { content: () => null };
let loads = 0;
let nextDay = 0;

const address = () => new URLSearchParams(location.hash.slice(1));

function draw() {
  document.title = `${t("The daily game")} · Beiz`;
  const back = iconLink("back", t("Back"), address().has("day") ? "#" : "/");
  const settings = iconButton("settings", t("Preferences"), () => openPreferences({ playing: false }));
  const header = h("header", { class: "beam" }, back, h("h1", { class: "grow" }, t("The daily game")), settings);
  patch(root, header, h("main", { class: "column stack" }, screen.content()));
}

/** @param {unknown} error @returns {Screen} */
const failed = (error) => ({
  content: () =>
    h(
      "div",
      { class: "panel stack" },
      h("p", { role: "alert" }, messageText(error)),
      address().has("day") ? h("a", { class: "button primary", href: "#" }, t("The daily game")) : button(t("Try again"), reload),
    ),
});

async function reload() {
  const load = ++loads;
  const loaded = await (address().has("day") ? result(address(), draw) : overview()).catch(failed);
  if (load !== loads) return;
  screen = loaded;
  clearTimeout(nextDay);
  if (screen.staleAt) nextDay = setTimeout(reload, screen.staleAt - Date.now() + 1000);
  draw();
}

document.body.append(root);
addEventListener("hashchange", () => reload().then(() => scrollTo(0, 0)));
addEventListener("pageshow", (event) => event.persisted && reload());
// A sleeping phone stops its timers.
document.addEventListener("visibilitychange", () => Date.now() > (screen.staleAt ?? Infinity) && reload());
void startPage(() => (loads ? draw() : reload()));
