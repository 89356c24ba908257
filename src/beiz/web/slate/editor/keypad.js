// An on-screen keypad. A phone's own keyboard would cover the dialog, and has smaller keys.

import { h } from "../../base/dom.js";
import { t } from "../../i18n/translate.js";

/** A box that the keypad fills, or a real keyboard. @param {string} label @param {number | null} value */
export function digitBox(label, value) {
  const box = h("input", { class: "digit-box", inputmode: "none", autocomplete: "off", maxlength: 7, "aria-label": label });
  box.value = value === null ? "" : String(value);
  box.addEventListener("focus", () => box.select());
  return box;
}

/** @param {HTMLInputElement} box @param {string} digit Empty to rub out. */
function press(box, digit) {
  const replacing = box.selectionStart !== box.selectionEnd;
  const before = replacing ? "" : box.value;
  box.value = (digit ? before + digit : before.slice(0, -1)).slice(0, box.maxLength);
  box.setSelectionRange(box.value.length, box.value.length);
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {() => HTMLInputElement} current The box that takes the digits.
 * @param {HTMLElement} [corner] A key of the caller's own, beside the zero.
 */
export function keypad(current, corner) {
  /** @param {string} digit */
  const key = (digit) =>
    h(
      "button",
      { type: "button", class: "button", "aria-label": digit ? null : t("Rub out"), onclick: () => press(current(), digit) },
      digit || "⌫",
    );
  // The box keeps the focus, and with it its selection.
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  const keys = [[..."123456789"].map(key), key(""), key("0"), corner];
  return h("div", { class: "keypad", dir: "ltr", onmousedown }, keys);
}
