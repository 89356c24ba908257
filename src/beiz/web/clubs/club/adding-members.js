// Adding members: typed, pasted or from a spreadsheet. The server finds the names in either.

import { ApiError } from "../../base/api.js";
import { chooseFile } from "../../base/file-picker.js";
import { h } from "../../base/dom.js";
import { field } from "../../base/ui/controls.js";
import { openSheet } from "../../base/ui/dialog.js";
import { toast } from "../../base/ui/notices.js";
import { t, tn } from "../../i18n/translate.js";
import { panel, showingErrors } from "../../players/section.js";
import { checkbox, form, submitButton } from "../forms.js";
import { action, tag } from "../layout.js";
import { ask, clubPath, create } from "../requests.js";

/** @typedef {import("../live-page.js").Page<{club: import("../requests.js").Club}>} Page */

/**
 * Lets the user tick some of `items`. Gives their indexes, or null if the user backs out.
 * @param {string} title @param {{label: string, more?: Node | false, ticked: boolean}[]} items
 * @param {(count: number) => string} yes @param {string} [text] @returns {Promise<number[] | null>}
 */
function tickSome(title, items, yes, text) {
  const ticked = () => [...items.keys()].filter((index) => items[index].ticked);
  return new Promise((resolve) => {
    const boxes = () =>
      items.map((item) =>
        checkbox(item.label, item.ticked, (on) => {
          item.ticked = on;
          sheet.redraw();
        }, item.more),
      );
    const agree = () => {
      resolve(ticked());
      sheet.close();
    };
    const actions = () => action(yes(ticked().length), agree, { kind: "primary", disabled: !ticked().length, "data-key": "agree" });
    const sheet = openSheet(title, () => [text && h("p", null, text), h("div", null, boxes())], { actions, onClose: () => resolve(null) });
  });
}

/** @param {string} path @param {Blob} content @returns {Promise<{name: string, known: boolean}[] | null>} */
async function findNames(path, content) {
  try {
    return (await ask("POST", path, content)).names;
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "which-column")) throw error;
    /** @type {{id: string, sample: string | string[]}[]} */
    const columns = [...error.params.columns, { id: "all", sample: t("Every cell is a name") }];
    const items = columns.map(({ sample }) => ({ label: [sample].flat().join(", "), ticked: false }));
    const chosen = await tickSome(t("Where are the names?"), items, () => t("Next"), t("Tick two columns if first and last names stand apart."));
    if (!chosen) return null;
    const ids = chosen.map((index) => columns[index].id);
    const query = new URLSearchParams((ids.includes("all") ? ["all"] : ids).map((id) => ["column", id]));
    return (await ask("POST", `${path}?${query}`, content)).names;
  }
}

/**
 * Adds the names, after a look at them unless they are just the lines that were typed. Says whether it did.
 * @param {Page} page @param {Blob} content @param {string[]} [lines]
 */
async function addFrom(page, content, lines) {
  const path = clubPath(page.data.club.id);
  const found = await findNames(`${path}/roster`, content);
  if (!found) return false;
  const isPlain = found.length === lines?.length && found.every(({ name, known }, index) => !known && name === lines[index]);
  const items = found.map(({ name, known }) => ({ label: name, more: known && tag(t("Listed already")), ticked: !known }));
  const chosen = isPlain ? [...found.keys()] : await tickSome(t("Add members"), items, (count) => tn("Add {n} member", "Add {n} members", count));
  if (!chosen) return false;
  await page.change(create(`${path}/members`, { names: chosen.map((index) => found[index].name) }));
  toast(tn("Added {n} member.", "Added {n} members.", chosen.length));
  return true;
}

/** @param {Page} page @param {{text: string}} typed @param {() => void} onAdded */
function namesForm(page, typed, onAdded) {
  const oninput = (/** @type {{currentTarget: HTMLTextAreaElement}} */ event) => (typed.text = event.currentTarget.value);
  const lines = () => typed.text.split("\n").map((line) => line.trim()).filter(Boolean);
  const addTyped = async () => (await addFrom(page, new Blob([typed.text]), lines())) && onAdded();
  const addFile = (/** @type {File} */ file) => showingErrors(async () => (await addFrom(page, file)) && onAdded())();
  const box = h("textarea", { rows: 7, required: true, dir: "auto", autocapitalize: "words", spellcheck: "false", value: typed.text, oninput });
  return [
    form(field(t("Type or paste the names, one on each line"), box)),
    submitButton(t("Add these members"), addTyped),
    action(t("Read a spreadsheet (CSV, Excel)"), () => chooseFile(".csv,.tsv,.txt,.xlsx", addFile), { icon: "upload" }),
  ];
}

/** @param {Page} page @param {{text: string}} typed */
export const firstMembersPanel = (page, typed) => panel(t("Who is in the club?"), namesForm(page, typed, () => (typed.text = "")));

/** @param {Page} page */
export function addMembers(page) {
  const typed = { text: "" };
  const sheet = openSheet(t("Add members"), namesForm(page, typed, () => sheet.close()), { hasEdits: () => Boolean(typed.text.trim()) });
}
