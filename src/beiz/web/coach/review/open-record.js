// Choosing a record file to review.

import { button, numberBox } from "../../base/ui/controls.js";
import { openSheet } from "../../base/ui/dialog.js";
import { h } from "../../base/dom.js";
import { t } from "../../i18n/translate.js";
import { recordsIn } from "./sources.js";

const LARGEST_FILE_MB = 20;

/** @param {{records: Blob[], isWhole: boolean}} file @param {(record: Blob) => void} open */
function chooseLine({ records, isWhole }, open) {
  let line = 1;
  const box = numberBox(t("Game"), line, [1, records.length], (typed) => (line = typed));
  const choose = () => {
    sheet.close();
    open(records[line - 1]);
  };
  const count = records.length;
  const question = isWhole ? t("This file holds {count} games. Which one?", { count }) : t("The first {count} games of this file were read. Which one?", { count });
  const content = h("label", { class: "setting" }, question, box);
  const sheet = openSheet(t("Review a game"), content, { actions: button(t("Review"), choose, { kind: "primary" }) });
}

/** @param {(record: Blob) => void} open @param {(error: unknown) => void} refuse */
export function fileChooser(open, refuse) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  async function onchange({ currentTarget: input }) {
    const file = input.files?.[0];
    if (!file) return;
    const found = await recordsIn(file, LARGEST_FILE_MB * 1e6).catch(refuse);
    input.value = "";
    if (!found) return;
    if (found.records.length > 1) chooseLine(found, open);
    else if (found.isWhole) open(found.records[0]);
    else refuse(t("A file may take at most {limit} MB.", { limit: LARGEST_FILE_MB }));
  }
  return [
    h("h2", null, t("Review a game")),
    h("p", null, t("The expert goes through every decision, and shows which ones cost most.")),
    h("input", { id: "record-file", type: "file", hidden: true, onchange }),
    button(t("Open a record"), () => document.getElementById("record-file")?.click(), { kind: "primary", icon: "upload" }),
    h("small", null, t("A record from Beiz, or a deal logged by jass-kit. A game that you played here has Review in its table's menu.")),
  ];
}
