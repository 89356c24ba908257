// Tells the user that an action failed, or that an evening could not be saved.

import { h } from "../base/dom.js";
import { toast } from "../base/ui/notices.js";
import { messageText } from "../i18n/names.js";
import { t } from "../i18n/translate.js";
import { unsaved } from "./storage/store.js";

/** Wraps an action so that its error is shown in a toast. @param {() => unknown} action */
export const withErrorToast = (action) => async () => {
  try {
    await action();
  } catch (error) {
    toast(messageText(error));
  }
};

/** @param {string} text */
export const warning = (text) => h("p", { class: "slate-warning" }, text);

export const unsavedNotice = () =>
  unsaved.size > 0 && warning(t("This browser's storage is full or blocked. Back up the evenings before you close the page."));
