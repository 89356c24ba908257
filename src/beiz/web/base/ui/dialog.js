// Modal dialogs: a sheet from the bottom on a phone, a box in the middle on a desktop.

import { t } from "../../i18n/translate.js";
import { button, field, iconButton } from "./controls.js";
import { h } from "../dom.js";
import { patch } from "../patch.js";
import { prepareNotices } from "./notices.js";

/** @typedef {import("../dom.js").Child} Child */

/** @template T @typedef {T | (() => T)} View A fixed value, or a function that gives the present one. */

/** @template T @param {View<T>} view @returns {T} */
const present = (view) => (view instanceof Function ? view() : view);

/**
 * Opens a sheet. Escape, its cross or a tap outside closes it, and the focus returns.
 * The title, content and actions may be functions, which `redraw` calls again.
 * @param {View<string>} title @param {View<Child>} content
 * @param {{actions?: View<Child>, wide?: boolean, hasEdits?: () => boolean, onClose?: () => unknown}} [options]
 *   `actions` stay in sight under the scrolling content. While it `hasEdits`, the sheet asks before it closes.
 */
export function openSheet(title, content, { actions, wide = false, hasEdits, onClose } = {}) {
  const head = h("div", { class: "sheet-head" });
  const body = h("div", { class: "sheet-body stack", tabindex: 0 });
  const foot = h("div", { class: "sheet-actions" });
  const dialog = h("dialog", { class: ["sheet", wide && "wide"] }, head, body, actions ? foot : null);
  function redraw() {
    dialog.setAttribute("aria-label", present(title));
    patch(head, h("h2", null, present(title)), iconButton("close", t("Close"), dismiss));
    patch(body, present(content));
    patch(foot, present(actions));
  }
  function close() {
    dialog.close();
    prepareNotices();
  }
  async function dismiss() {
    if (!hasEdits?.() || (await confirmFirst(t("Discard your changes?"), t("They have not been used yet."), t("Discard")))) close();
  }
  dialog.addEventListener("cancel", (event) => {
    if (!event.cancelable || !hasEdits?.()) return;
    event.preventDefault();
    void dismiss();
  });
  // A drag that starts inside, such as selecting text, must not count as a tap outside.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
  dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && dismiss());
  dialog.addEventListener("close", () => {
    prepareNotices();
    dialog.remove();
    onClose?.();
  });
  redraw();
  document.body.append(dialog);
  dialog.showModal();
  prepareNotices();
  return { dialog, body, close, redraw };
}

/**
 * Asks before something that cannot be undone.
 * @param {string} title @param {Child} text @param {string} yes @returns {Promise<boolean>}
 */
export function confirmFirst(title, text, yes) {
  return new Promise((resolve) => {
    const agree = () => {
      resolve(true);
      sheet.close();
    };
    const sheet = openSheet(title, h("p", null, text), {
      actions: [button(t("Cancel"), () => sheet.close()), button(yes, agree, { kind: "primary" })],
      onClose: () => resolve(false),
    });
  });
}

/**
 * Asks for one line of text, and gives null if the player backs out.
 * @param {string} title @param {string} label @param {{value?: string, limit?: number}} [options]
 * @returns {Promise<string | null>}
 */
export function askText(title, label, { value = "", limit = 40 } = {}) {
  return new Promise((resolve) => {
    const input = h("input", { value, maxlength: limit, required: true, dir: "auto" });
    const done = h("button", { class: "button primary" }, t("Save"));
    const form = h("form", { class: "stack" }, field(label, input), done);
    const sheet = openSheet(title, form, { onClose: () => resolve(null) });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      resolve(input.value.trim() || null);
      sheet.close();
    });
    input.select();
    input.focus();
  });
}
