// The table's buttons for hints and reviews. The coach's code is loaded only when it is asked for.

import { iconButton } from "../base/ui/controls.js";
import { toast } from "../base/ui/notices.js";
import { t } from "../i18n/translate.js";

/** @typedef {import("./client/table.js").Table} Table */
/** @typedef {import("./context.js").TableContext} TableContext */

/** @param {TableContext} context @param {(actions: string[]) => void} mark */
export function hintButton({ table, game }, mark) {
  async function ask() {
    const coach = await import("../coach/hint.js").catch(() => toast(t("The page did not load completely.")));
    void coach?.openHint(table, mark);
  }
  if (!table.isRunning || !table.isSeated || !table.state.table.hints || !game.extras.includes("coach")) return null;
  return iconButton("bulb", t("Hint"), ask, { disabled: !table.state.legal_actions.length });
}

/** Only finished deals are reviewed. @param {TableContext} context */
export const canReview = ({ table, game }) => game.extras.includes("coach") && Boolean(table.state.view.previous);

/** While others wait for this player, the table stays open beside the review. @param {Table} table */
export function openReview(table) {
  const address = `/t/${table.id}/review`;
  if (table.isRunning && table.hasOtherPeople) window.open(address);
  else location.assign(address);
}
