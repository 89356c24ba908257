// Forms that write what is typed into a draft, and are sent with one button.

import { h } from "../base/dom.js";
import { field } from "../base/ui/controls.js";
import { openSheet } from "../base/ui/dialog.js";
import { latinDigits } from "../i18n/numbers.js";
import { action } from "./layout.js";
import { LONGEST_NAME } from "./requests.js";

/** @typedef {import("../base/dom.js").Child} Child @typedef {Record<string, any>} Draft */

/** @param {Draft} draft @param {string | number} name @param {object} [attributes] */
export function input(draft, name, attributes) {
  const oninput = (/** @type {{currentTarget: HTMLInputElement}} */ event) => (draft[name] = event.currentTarget.value);
  return h("input", { value: draft[name], required: true, autocomplete: "off", oninput, ...attributes });
}

/** @param {string} label @param {Draft} draft @param {string} name @param {object} [attributes] */
export const nameField = (label, draft, name, attributes) =>
  field(label, input(draft, name, { maxlength: LONGEST_NAME, dir: "auto", pattern: ".*\\S.*", ...attributes }));

/** @param {string} label @param {Draft} draft @param {string} name @param {object} [attributes] */
export const dateField = (label, draft, name, attributes) =>
  field(label, input(draft, name, { type: "date", min: "1900-01-01", max: "2199-12-31", ...attributes }));

/** A number that is not negative, with a point or a comma before its decimals. NaN for any other text. @param {string} text */
export function readDecimal(text) {
  const plain = latinDigits(text).trim().replace(/[,٫]/, ".");
  return /^\d+(\.\d{1,3})?$/.test(plain) ? Number(plain) : NaN;
}

/** Enter presses the button, which ignores repeats while its request runs. @param {SubmitEvent} event */
function onsubmit(event) {
  event.preventDefault();
  const around = /** @type {HTMLElement} */ (event.currentTarget).closest("dialog, section");
  /** @type {HTMLElement | undefined} */ (around?.querySelector("[data-submit]"))?.click();
}

/** Its `submitButton` belongs in the same sheet or panel. @param {...Child} content */
export const form = (...content) => h("form", { class: "stack", onsubmit }, ...content, h("input", { type: "submit", hidden: true }));

/** Whether the form of the top sheet, or else of the page, is filled in. If not, the browser says what is missing. */
function isFilledIn() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return top.querySelector("form")?.reportValidity() ?? true;
}

/** @param {string} label @param {() => unknown} send */
export const submitButton = (label, send) => action(label, () => isFilledIn() && send(), { kind: "primary", "data-submit": true });

/**
 * A sheet that closes once `send` has succeeded.
 * @param {string} title @param {() => Child} content @param {string} label @param {() => unknown} send
 * @param {Draft} [draft] If this has changed, the sheet asks before it is dismissed.
 */
export function openForm(title, content, label, send, draft) {
  const unedited = JSON.stringify(draft);
  async function submit() {
    await send();
    sheet.close();
  }
  const sheet = openSheet(title, () => form(content()), { actions: submitButton(label, submit), hasEdits: () => JSON.stringify(draft) !== unedited });
  return sheet;
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change @param {Child} [content] */
export function checkbox(label, checked, change, content) {
  const onchange = (/** @type {{currentTarget: HTMLInputElement}} */ event) => change(event.currentTarget.checked);
  return h("label", { class: "tick" }, h("input", { type: "checkbox", checked, onchange }), h("span", { class: "grow" }, h("bdi", null, label), content));
}
