// Editing a slate: which rows, in which order, with which factors and contracts.

import { h } from "../../../base/dom.js";
import { preferences } from "../../../base/preferences.js";
import { button, field, iconButton, numberBox } from "../../../base/ui/controls.js";
import { openSheet } from "../../../base/ui/dialog.js";
import { announce, toast } from "../../../base/ui/notices.js";
import { contractIcon } from "../../../cards/card.js";
import { contractName, rowName } from "../../../i18n/names.js";
import { t } from "../../../i18n/translate.js";
import { briefRows, fullRows, isRowId } from "./rows.js";

/** @typedef {import("./rows.js").Row} Row */
/** @typedef {import("./rows.js").BriefRow} BriefRow */
/** @typedef {(change: (rows: BriefRow[]) => unknown) => boolean} Edit */

/** @param {string} id */
export const rowIcon = (id) => h("span", { class: "rules-icon" }, contractIcon(id, preferences().look));

/** @param {any} catalogue @param {string[]} tickedAtFirst */
function contractBoxes(catalogue, tickedAtFirst) {
  /** @type {string[]} */
  const contracts = catalogue.contracts;
  const ticked = new Set(tickedAtFirst);
  const labels = contracts.map((value) => {
    const onchange = () => ticked.delete(value) || ticked.add(value);
    return h("label", null, h("input", { type: "checkbox", value, checked: ticked.has(value), onchange }), rowIcon(value), contractName(value));
  });
  const names = { role: "group", "aria-label": t("Contracts that this row allows") };
  return {
    element: [h("h3", null, names["aria-label"]), h("div", { class: "rules-choices", ...names }, labels)],
    /** The ticked contracts, or null after saying that there are none. */
    read() {
      const chosen = contracts.filter((contract) => ticked.has(contract));
      if (!chosen.length) toast(t("A row needs at least one contract."));
      return chosen.length ? chosen : null;
    },
  };
}

/** @param {any} catalogue @param {Row} row @param {number} index @param {Edit} edit */
function openRow(catalogue, row, index, edit) {
  const boxes = contractBoxes(catalogue, row.contracts);
  const remove = () => edit((rows) => rows.splice(index, 1)) && sheet.close();
  function done() {
    const contracts = boxes.read();
    if (contracts && edit((rows) => (rows[index] = { ...rows[index], contracts }))) sheet.close();
  }
  const sheet = openSheet(rowName(row.id), boxes.element, {
    actions: [button(t("Remove this row"), remove), button(t("Done"), done, { kind: "primary" })],
  });
}

/** @param {any} catalogue @param {Row[]} present @param {(row: Omit<BriefRow, "factor">) => void} add */
function openOwnRow(catalogue, present, add) {
  const limit = catalogue.limits.row_id;
  let typed = "";
  const oninput = (/** @type {{currentTarget: HTMLInputElement}} */ event) => (typed = event.currentTarget.value);
  const name = h("input", { maxlength: limit, dir: "auto", oninput });
  const boxes = contractBoxes(catalogue, []);
  function done() {
    const id = typed.normalize().trim().replace(/[\s\u200c]+/g, "-");
    if (!isRowId(catalogue, id)) {
      return toast(t("Name the row with up to {limit} letters, digits and hyphens.", { limit }));
    }
    if (present.some((row) => row.id.toLowerCase() === id.toLowerCase())) {
      return toast(t("The slate already has a row {name}.", { name: id }));
    }
    const contracts = boxes.read();
    if (!contracts) return;
    sheet.close();
    add({ id, contracts });
  }
  const sheet = openSheet(t("A row of your own"), [field(t("Name of the row"), name), boxes.element], {
    actions: button(t("Done"), done, { kind: "primary" }),
  });
}

/** @param {any} catalogue @param {Row[]} present @param {Edit} edit */
function openNewRow(catalogue, present, edit) {
  // On a slate whose factors count up, the new row counts on.
  const last = present[present.length - 1].factor;
  const factor = last === present.length ? last + 1 : last;
  /** @param {Omit<BriefRow, "factor">} row */
  function add(row) {
    sheet.close();
    edit((rows) => rows.push({ ...row, factor }));
  }
  const offered = [...Object.keys(catalogue.rows), ...catalogue.jokers]
    .filter((id) => !present.some((row) => row.id.toLowerCase() === id))
    .map((id) => button([rowIcon(id), rowName(id)], () => add({ id })));
  const sheet = openSheet(t("Add a row"), [
    h("div", { class: "rules-choices" }, offered),
    button(t("A row of your own"), () => openOwnRow(catalogue, present, add), { icon: "edit" }),
  ]);
}

/** @param {any} catalogue @param {Record<string, any>} rules @param {() => void} onChange */
export function slateForm(catalogue, rules, onChange) {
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
    const named = { row: rowName(row.id) };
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
    const open = () => openRow(catalogue, row, index, edit);
    return h(
      "li",
      { "data-key": `row ${row.id}` },
      button([rowIcon(row.id), named.row], open, { kind: "line", "data-key": row.id }),
      h("span", { "aria-hidden": true }, "×"),
      numberBox(t("Factor of {row}", named), row.factor, [1, catalogue.limits.factor], setFactor),
      iconButton("up", t("Move {row} up", named), () => move(index - 1)),
      iconButton("down", t("Move {row} down", named), () => move(index + 1)),
    );
  }

  const full = rules.rows.length >= catalogue.limits.rows;
  const add = () => openNewRow(catalogue, rules.rows, edit);
  return [
    h("small", null, t("Tap a row to change its contracts or to remove it.")),
    h("ol", { class: "rules-rows bare", "aria-label": t("Rows") }, rules.rows.map(line)),
    button(t("Add a row"), add, { icon: "plus", disabled: full }),
  ];
}
