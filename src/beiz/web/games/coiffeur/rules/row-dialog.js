// The dialog for one row of a slate: its name, and the contracts that it allows.

import { h } from "../../../base/dom.js";
import { preferences } from "../../../base/preferences.js";
import { button, field, toggle } from "../../../base/ui/controls.js";
import { openSheet } from "../../../base/ui/dialog.js";
import { toast } from "../../../base/ui/notices.js";
import { contractIcon } from "../../../cards/card.js";
import { contractName, rowName, rowTitle } from "../../../i18n/names.js";
import { t } from "../../../i18n/translate.js";
import { cleanName } from "./rows.js";

/** @typedef {import("./rows.js").Row} Row */

/**
 * @typedef {object} RowDialog
 * @property {any} catalogue
 * @property {Row[]} rows The whole slate.
 * @property {Row} [row] Left out for a new row.
 * @property {boolean} forPlay Whether the slate is to be played here, so that every row needs a contract.
 * @property {(fields: {name?: string, contracts: string[]}) => boolean} save False keeps the dialog open.
 * @property {() => boolean} [remove] Likewise.
 */

/** @param {string} id */
export const rowIcon = (id) => h("span", { class: "rules-icon" }, contractIcon(id, preferences().look));

/** @param {RowDialog} dialog */
export function openRowDialog({ catalogue, rows, row, forPlay, save, remove }) {
  /** @type {string[]} */
  const offered = catalogue.contracts;
  const limit = catalogue.limits.row_name;
  const ticked = new Set(row?.contracts);
  let typed = row?.name ?? "";
  let onlyScored = !forPlay && row?.contracts.length === 0;

  /** @param {string} name @param {string[]} contracts */
  function problemWith(name, contracts) {
    if ((!name && !row) || [...name].length > limit) return t("A name needs 1 to {limit} characters.", { limit });
    const namesake = rows.some((other) => other.id !== row?.id && rowTitle(other).toLowerCase() === name.toLowerCase());
    if (namesake && name !== row?.name) return t("The slate already has a row {name}.", { name });
    return contracts.length || onlyScored ? null : t("A row needs at least one contract.");
  }

  function done() {
    const name = cleanName(typed);
    const contracts = onlyScored ? [] : offered.filter((contract) => ticked.has(contract));
    const problem = problemWith(name, contracts);
    if (problem) toast(problem);
    else if (save({ name: name || undefined, contracts })) sheet.close();
  }

  /** @param {boolean} on */
  function setOnlyScored(on) {
    onlyScored = on;
    sheet.redraw();
  }

  /** @param {string} value */
  function contractBox(value) {
    const onchange = () => ticked.delete(value) || ticked.add(value);
    return h("label", null, h("input", { type: "checkbox", value, checked: ticked.has(value), onchange }), rowIcon(value), contractName(value));
  }

  function content() {
    const oninput = (/** @type {{currentTarget: HTMLInputElement}} */ event) => (typed = event.currentTarget.value);
    const group = { role: "group", "aria-label": t("Contracts that this row allows") };
    return [
      field(t("Name of the row"), h("input", { value: typed, placeholder: row && rowName(row.id), dir: "auto", oninput })),
      !forPlay && toggle(t("Only scored"), onlyScored, setOnlyScored, t("For a contract of your own, played with real cards.")),
      !onlyScored && [h("h3", null, group["aria-label"]), h("div", { class: "rules-choices", ...group }, offered.map(contractBox))],
    ];
  }

  const actions = () => [
    remove && button(t("Remove this row"), () => remove() && sheet.close()),
    button(t("Done"), done, { kind: "primary" }),
  ];
  const entered = () => JSON.stringify([typed, onlyScored, [...ticked].sort()]);
  const unedited = entered();
  const sheet = openSheet(row ? rowTitle(row) : t("A row of your own"), content, { actions, hasEdits: () => entered() !== unedited });
}
