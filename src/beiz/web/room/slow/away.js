// What a player of a slow game can ask for while they are away: notifications, and forced moves.

import { toggle } from "../../base/ui/controls.js";
import { openSheet } from "../../base/ui/dialog.js";
import { t } from "../../i18n/translate.js";
import { notificationSetting } from "../../notifications/setting.js";

/** @param {import("../client/table.js").Table} table */
export async function openAwaySettings(table) {
  const notifications = await notificationSetting(() => sheet.redraw());
  const force = (/** @type {boolean} */ on) => table.tryRequest("PATCH", "/seats/me", { forced_moves: on });
  const note = t("The server moves at once when you have no choice. From that, the others may guess that you had none.");
  const view = () => [notifications(), toggle(t("Make my forced moves"), Boolean(table.state.own?.forced_moves), force, note)];
  const sheet = openSheet(t("While you are away"), view, { onClose: () => stop() });
  const stop = table.watch(sheet.redraw);
}
