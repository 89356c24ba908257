// What a section of the player's page is, and the parts that sections share.

import { h } from "../base/dom.js";
import { toast } from "../base/ui/notices.js";
import { messageText } from "../i18n/names.js";
import { locale } from "../i18n/translate.js";

/** @typedef {import("../base/dom.js").Child} Child */

/**
 * @typedef {object} Page
 * @property {any} me the answer of `GET /api/me`
 * @property {() => void} redraw
 * @property {() => Promise<void>} reload fetches everything again
 */

/**
 * A section fetches what it needs, and gives its view, which may draw nothing.
 * @typedef {(page: Page) => Promise<() => Child>} Section
 */

/** @param {string} title @param {...Child} content */
export const panel = (title, ...content) =>
  h("section", { class: "panel stack", "data-key": title, "aria-label": title }, h("h2", null, title), ...content);

/** @param {number} seconds Unix time */
export const day = (seconds) => new Date(seconds * 1000).toLocaleDateString(locale(), { dateStyle: "medium", numberingSystem: "latn" });

/** A button's action, whose failure is shown. @param {() => Promise<unknown>} action */
export const showingErrors = (action) => () => action().catch((error) => toast(messageText(error)));
