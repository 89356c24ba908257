// What every page does first: take on the player's theme and language.

import { loadLanguage, wantedLanguage } from "../i18n/translate.js";
import { guardAgainstDoubleTaps } from "./double-tap.js";
import { prepareNotices } from "./ui/notices.js";
import { onPreferences, preferences } from "./preferences.js";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const { theme } = preferences();
  const dark = theme === "dark" || (theme !== "light" && darkSystem.matches);
  document.documentElement.dataset.theme = dark ? "dark" : "light";
}

/**
 * Calls `draw` once `t` is ready, and again whenever the language or the pack changes.
 * @param {() => unknown} draw
 */
export async function startPage(draw) {
  let drawn = "";
  async function follow() {
    applyTheme();
    const wanted = JSON.stringify([wantedLanguage(), preferences().look]);
    if (wanted === drawn) return;
    drawn = wanted;
    await loadLanguage();
    await draw();
  }
  prepareNotices();
  guardAgainstDoubleTaps();
  darkSystem.addEventListener("change", applyTheme);
  onPreferences(follow);
  await follow();
}
