// An on-screen keypad. A phone's own keyboard would cover the dialog, and has smaller keys.

import { h } from "../../base/dom.js";
import { t } from "../../i18n/translate.js";

/**
 * A box that the keypad fills, or a real keyboard. The keypad types into its dialog's `active` box.
 * @param {string} label @param {string} text
 * @param {{active: boolean, onInput(text: string): unknown, onEnter(): unknown, onFocus?(): unknown}} options
 */
export function digitBox(label, text, { active, onInput, onEnter, onFocus }) {
  return h("input", {
    class: "digit-box",
    inputmode: "none",
    autocomplete: "off",
    maxlength: 7,
    value: text,
    "aria-label": label,
    "data-active": active,
    oninput: (/** @type {{currentTarget: HTMLInputElement}} */ event) => onInput(event.currentTarget.value),
    onfocus(/** @type {{currentTarget: HTMLInputElement}} */ event) {
      event.currentTarget.select();
      onFocus?.();
    },
    onkeydown(/** @type {KeyboardEvent} */ event) {
      if (event.key !== "Enter") return;
      event.preventDefault();
      onEnter();
    },
  });
}

/** @param {Element | null} dialog */
export const activeBox = (dialog) => /** @type {HTMLInputElement} */ (dialog?.querySelector(".digit-box[data-active]"));

/** @param {HTMLInputElement} box @param {string} digit Empty to rub out. */
function press(box, digit) {
  const replacing = box.selectionStart !== box.selectionEnd;
  const before = replacing ? "" : box.value;
  box.value = (digit ? before + digit : before.slice(0, -1)).slice(0, box.maxLength);
  box.setSelectionRange(box.value.length, box.value.length);
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {import("../../base/dom.js").Child} [corner] A key of the caller's own, beside the zero. */
export function keypad(corner) {
  /** @param {string} digit */
  function key(digit) {
    const onclick = (/** @type {{currentTarget: Element}} */ event) => press(activeBox(event.currentTarget.closest("dialog")), digit);
    return h("button", { type: "button", class: "button", "aria-label": digit ? null : t("Rub out"), onclick }, digit || "⌫");
  }
  // The box keeps the focus, and with it its selection.
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  const keys = [..."123456789", "", "0"].map(key);
  return h("div", { class: "keypad", dir: "ltr", onmousedown }, keys, corner);
}
