// Editing a slate: which rows, in which order, with which factors and contracts.

import { h } from "../../../base/dom.js";
import { button, iconButton, numberBox } from "../../../base/ui/controls.js";
import { openSheet } from "../../../base/ui/dialog.js";
import { announce, toast } from "../../../base/ui/notices.js";
import { rowName, rowTitle } from "../../../i18n/names.js";
import { t } from "../../../i18n/translate.js";
import { openRowDialog, rowIcon } from "./row-dialog.js";
import { briefRows, fullRows, newRowId } from "./rows.js";

/** @typedef {import("./rows.js").Row} Row */
/** @typedef {import("./rows.js").BriefRow} BriefRow */
/** @typedef {(change: (rows: BriefRow[]) => unknown) => boolean} Edit */

/** @param {Row} row */
export const iconOf = ({ id, contracts }) => rowIcon(contracts.length === 1 ? contracts[0] : id);

/** @param {any} catalogue @param {Row[]} present @param {Edit} edit @param {boolean} forPlay */
function openNewRow(catalogue, present, edit, forPlay) {
  // On a slate whose factors count up, the new row counts on.
  const last = present[present.length - 1].factor;
  const factor = last === present.length ? last + 1 : last;
  /** @param {Omit<BriefRow, "factor">} row */
  function add(row) {
    sheet.close();
    return edit((rows) => rows.push({ ...row, factor }));
  }
  const openOwnRow = () =>
    openRowDialog({ catalogue, rows: present, forPlay, save: (fields) => add({ id: newRowId(catalogue, present, fields.name ?? ""), ...fields }) });
  const offered = [...Object.keys(catalogue.rows), ...catalogue.jokers]
    .filter((id) => !present.some((row) => row.id.toLowerCase() === id))
    .map((id) => button([rowIcon(id), rowName(id)], () => add({ id })));
  const sheet = openSheet(t("Add a row"), [
    h("div", { class: "rules-choices" }, offered),
    button(t("A row of your own"), openOwnRow, { icon: "edit" }),
  ]);
}

/** @param {any} catalogue @param {Record<string, any>} rules @param {() => void} onChange @param {boolean} forPlay */
export function slateForm(catalogue, rules, onChange, forPlay) {
  /** @type {Edit} */
  function edit(change) {
    const rows = briefRows(catalogue, rules.rows);
    change(rows);
    if (rows.every((row) => !row.contracts && catalogue.jokers.includes(row.id))) {
      toast(t("A slate needs at least one row that is not a joker."));
      return false;
    }
    rules.rows = fullRows(catalogue, rows);
    onChange();
    return true;
  }

  /** @param {Row} row @param {number} index */
  function line(row, index) {
    const named = { row: rowTitle(row) };
    /** @param {number} to */
    function move(to) {
      if (to < 0 || to >= rules.rows.length) return;
      edit((rows) => rows.splice(to, 0, ...rows.splice(index, 1)));
      announce(t("{row} is now row {number}.", { ...named, number: to + 1 }));
    }
    /** @param {number} factor */
    function setFactor(factor) {
      row.factor = factor;
      onChange();
    }
    const open = () =>
      openRowDialog({
        catalogue,
        rows: rules.rows,
        row,
        forPlay,
        save: (fields) => edit((rows) => (rows[index] = { ...rows[index], ...fields })),
        remove: () => edit((rows) => rows.splice(index, 1)),
      });
    const title = h("span", null, h("bdi", null, named.row), !row.contracts.length && h("small", null, " ", t("Only scored")));
    return h(
      "li",
      { "data-key": `row ${row.id}` },
      button([iconOf(row), title], open, { kind: "line", "data-key": row.id }),
      h("span", { "aria-hidden": true }, "×"),
      numberBox(t("Factor of {row}", named), row.factor, [1, catalogue.limits.factor], setFactor),
      iconButton("up", t("Move {row} up", named), () => move(index - 1)),
      iconButton("down", t("Move {row} down", named), () => move(index + 1)),
    );
  }

  const full = rules.rows.length >= catalogue.limits.rows;
  const add = () => openNewRow(catalogue, rules.rows, edit, forPlay);
  return [
    h("small", null, t("Tap a row to rename it, to change its contracts or to remove it.")),
    h("ol", { class: "rules-rows bare", "aria-label": t("Rows") }, rules.rows.map(line)),
    button(t("Add a row"), add, { icon: "plus", disabled: full }),
  ];
}
