// The slate at the table. On one's turn to declare, its open cells are the buttons.

import { h } from "../../../base/dom.js";
import { contractIcon } from "../../../cards/card.js";
import { moveButton, textDirection, plainButton } from "../../../table/pieces.js";
import { contractName, rowTitleIn } from "../../../i18n/names.js";
import { t } from "../../../i18n/translate.js";
import { DEAL_POINTS, hasMatchLine } from "../standing.js";
import { ownSide, sideNames, sideOf } from "./sides.js";
import { drawSlate } from "../chalkboard.js";

/** @typedef {import("./view.js").Scene} Scene */

/** @param {Scene} scene */
export const isDeclaring = ({ legal }) => legal.some((action) => !action.startsWith("play "));

/** @param {string[]} actions @param {string} row */
const inRow = (actions, row) => actions.filter((action) => action.startsWith(`declare ${row} `));

/** @param {Scene} scene */
export function drawBoard(scene) {
  const { view, moment, choices } = scene;
  const { row, declarer } = moment.deal;
  const mine = ownSide(scene);
  const slate = drawSlate({
    rules: view.rules,
    standing: view.standing,
    names: sideNames(scene),
    look: scene.preferences.look,
    mine,
    current: moment.declared && row && declarer !== null && !scene.over ? { row, side: sideOf(scene, declarer) } : null,
    cell: (id, side, chalked) => (side === mine && inRow(scene.legal, id).length ? rowButton(scene, id) : chalked),
    below: (id) => (choices.picked.includes(id) && inRow(scene.legal, id).length ? contracts(scene, id) : null),
  });
  const lines = view.rules.rows.length + (hasMatchLine(view.rules) ? 3 : 2);
  const board = { class: "board chalkboard", "aria-label": t("Slate"), dir: textDirection(), style: { "--lines": lines } };
  const face = { class: "board-face", tabindex: 0, role: "group", "aria-label": t("Slate"), "data-arrows": true, onclick: tapAnywhereInRow };
  return h("section", board, h("div", face, slate));
}

/** A tap anywhere in a row counts, since a cell alone is too small for a thumb. @param {MouseEvent} event */
function tapAnywhereInRow({ target }) {
  if (!(target instanceof Element) || target.closest("button")) return;
  /** @type {HTMLElement | null | undefined} */ (target.closest("tr")?.querySelector("[data-row]"))?.click();
}

/** @param {Scene} scene @param {string} row */
function rowButton(scene, row) {
  const open = scene.choices.picked.includes(row);
  const attributes = {
    class: ["open-cell", "legal", inRow(scene.marked, row).length > 0 && "marked"],
    "aria-label": t("Declare in the row {row}", { row: rowTitleIn(scene.view.rules, row, scene.preferences.look) }),
    "aria-expanded": open,
    "data-row": row,
    // A long slate scrolls to its last open row.
    "data-wanted": scene.legal.findLast((action) => action.startsWith("declare "))?.split(" ")[1] === row,
  };
  return plainButton(attributes, () => scene.choose({ picked: open ? [] : [row] }), h("span", null, open ? "−" : "+"));
}

/** @param {Scene} scene @param {string} row */
function contracts(scene, row) {
  const { look } = scene.preferences;
  const actions = inRow(scene.legal, row);
  const buttons = actions.map((action) => {
    const contract = action.split(" ")[2];
    const name = contractName(contract, look);
    const label = actions.length > 1 ? name : t("Declare {contract}", { contract: name });
    return moveButton(scene, action, [contractIcon(contract, look), h("span", null, label)], actions.length > 1 ? "" : "primary");
  });
  const goals = toBeat(scene, row).join(" ");
  return h("div", { class: "contracts", "data-wanted": true }, goals && h("p", { class: "to-beat" }, goals), h("div", { class: "offers" }, buttons));
}

/** What an open cell of a row needs, in sentences. @param {Scene} scene @param {string} row */
export function toBeat({ view: { rules, standing } }, row) {
  const { goals } = standing.figures;
  if (!Object.hasOwn(goals, row)) return [];
  const [take, escape] = goals[row];
  const sentences = [
    take !== null && (take > DEAL_POINTS ? t("Only a match leads this row.") : t("{points} or more leads this row.", { points: take })),
    rules.scoring === "marks" && escape !== null && escape !== take && escape <= DEAL_POINTS && t("{points} or more escapes the potatoes.", { points: escape }),
  ];
  return sentences.filter(Boolean);
}
