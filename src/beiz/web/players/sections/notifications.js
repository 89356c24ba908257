// Notifications on this device, and how to install the site.

import { isInstalled } from "../../base/device.js";
import { h } from "../../base/dom.js";
import { t } from "../../i18n/translate.js";
import { notificationSetting } from "../../notifications/setting.js";
import { panel } from "../section.js";

/** @type {import("../section.js").Section} */
export async function notifications(page) {
  const setting = await notificationSetting(page.redraw);
  const installing = () => h("p", { class: "muted" }, t("To open Beiz like an app, choose Install or Add to Home Screen in your browser's menu."));
  return () => h("div", { id: "notifications", "data-key": "notifications" }, panel(t("Notifications"), setting(), isSecureContext && !isInstalled() && installing()));
}
