// The ways into a slow game's code, which a live game never loads.

import { load, save } from "../../base/storage.js";
import { toast } from "../../base/ui/notices.js";
import { t } from "../../i18n/translate.js";

const KEY = "away-offered.1";
const failed = () => toast(t("The page did not load completely."));

/** Whether this browser has yet to be shown what a slow game offers. */
export const isAwayNew = () => !load(KEY, false);

/** @param {import("../client/table.js").Table} table */
export async function openAway(table) {
  save(KEY, true);
  await import("./away.js").then((away) => away.openAwaySettings(table), failed);
}

/** A table may become slow at any time. @param {import("../context.js").TableContext} context */
export function followWhenSlow(context) {
  const stop = context.table.watch(check);
  function check() {
    if (!context.table.state.table.slow) return;
    stop();
    import("./looking.js").then((looking) => looking.followLooks(context), failed);
  }
  check();
}
