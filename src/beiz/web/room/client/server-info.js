// What this server offers: games, their catalogues and bots, chat phrases and limits.

import { api } from "../../base/api.js";
import { segments } from "../../base/ui/controls.js";
import { h } from "../../base/dom.js";
import { prefer, preferences } from "../../base/preferences.js";
import { levelName } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";

/**
 * @typedef {object} ServerInfo
 * @property {Record<string, {bots: string[], catalogue: any}>} games
 * @property {string[]} phrases
 * @property {{name_length: number, chat_length: number}} limits
 */

/** @type {ServerInfo | undefined} */
let serverInfo;

/** @returns {Promise<ServerInfo>} */
export const fetchServerInfo = async () => (serverInfo ??= await api("GET", "/api/games", undefined, { retries: 2 }));

/** The level last chosen, or else a fair first opponent. @param {string[]} levels */
export const defaultLevel = (levels) =>
  [preferences().level, "club", "book"].find((level) => levels.includes(level)) ?? levels[0];

/** @param {string[]} levels @returns {[string, string][]} */
export const levelOptions = (levels) => levels.map((level) => [level, levelName(level)]);

/** Chooses the level of new bots, and says how it plays. @param {string[]} levels @param {() => void} [redraw] */
export function levelChooser(levels, redraw) {
  /** @type {Record<string, string>} */
  const notes = {
    random: t("Plays any card that it may."),
    book: t("Follows the rules of thumb."),
    club: t("Thinks a little way ahead."),
    expert: t("Plays as well as it can."),
  };
  const note = h("small", { "aria-live": "polite" }, notes[defaultLevel(levels)]);
  const chooser = segments(t("Bots"), levelOptions(levels), defaultLevel(levels), (level) => {
    prefer({ level });
    redraw?.();
  });
  return h("div", null, chooser, note);
}

/** The box for the player's name, which is remembered as it is typed. @param {ServerInfo} serverInfo */
export function nameBox({ limits }) {
  return h("input", {
    // The stored name is trimmed, so as a `value` it would swallow a space that was just typed.
    defaultValue: preferences().name,
    maxlength: limits.name_length,
    autocomplete: "nickname",
    autocapitalize: "words",
    dir: "auto",
    required: true,
    pattern: ".*\\S.*",
    oninput: (/** @type {{currentTarget: HTMLInputElement}} */ event) => prefer({ name: event.currentTarget.value.trim() }),
  });
}
