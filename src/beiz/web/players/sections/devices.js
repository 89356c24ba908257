// The player's devices: adding one, and removing one.

import { h } from "../../base/dom.js";
import { button, iconButton } from "../../base/ui/controls.js";
import { confirmFirst } from "../../base/ui/dialog.js";
import { icon } from "../../base/ui/icons.js";
import { t } from "../../i18n/translate.js";
import { asPlayer, forgetPlayer } from "../identity.js";
import { offerLink } from "../linking.js";
import { day, panel, showingErrors } from "../section.js";

/** @typedef {import("../section.js").Page} Page */

/** @param {Page} page @param {string} id @param {string} name */
async function revoke({ me, reload }, id, name) {
  const text = t("It can no longer play as you or see your games. Your games stay.");
  if (!(await confirmFirst(t("Remove {device}?", { device: name }), text, t("Remove the device")))) return;
  await asPlayer("DELETE", `/api/me/devices/${id}`);
  if (id === me.device) forgetPlayer();
  await reload();
}

/** @param {Page} page @param {any} device */
function line(page, { id, label, created_at, seen_at }) {
  const name = label || t("Unnamed device");
  const used = id === page.me.device ? t("This device") : t("Last used {day}", { day: day(seen_at) });
  return h(
    "li",
    { class: "device", "data-key": id },
    icon("phone"),
    h("span", { class: "grow" }, h("bdi", null, name), h("small", null, `${used} · ${t("Added {day}", { day: day(created_at) })}`)),
    page.me.devices.length > 1 && iconButton("trash", t("Remove {device}", { device: name }), showingErrors(() => revoke(page, id, name))),
  );
}

/** @type {import("../section.js").Section} */
export const devices = async (page) => () =>
  panel(
    t("Your devices"),
    h("ul", { class: "bare lines" }, page.me.devices.map((/** @type {any} */ device) => line(page, device))),
    page.me.devices.length === 1 && h("p", { class: "muted" }, t("There is no password. With a second device, you keep your games if you lose this one.")),
    button(t("Add a device"), showingErrors(() => offerLink(page.reload)), { icon: "plus" }),
  );
