// The sheet in which a player chooses language, theme, pack and how cards are played.

import { MAPPINGS, cardFace } from "../../cards/card.js";
import { suitName } from "../../i18n/names.js";
import { LANGUAGES, language, loadLanguage, t } from "../../i18n/translate.js";
import { choice, segments, select, toggle } from "./controls.js";
import { openSheet } from "./dialog.js";
import { h } from "../dom.js";
import { onPreferences, prefer, preferences } from "../preferences.js";

export const languageChooser = () =>
  select(t("Language"), Object.entries(LANGUAGES), language(), (code) => prefer({ language: code }));

/** @param {string} mapping */
function pairing(mapping) {
  const pair = (/** @type {string} */ suit) =>
    `${suitName(suit, {})} = ${suitName(suit, { pack: "french", mapping })}`;
  return `${pair("A")}, ${pair("R")}`;
}

/** @param {string} pack @param {string} name @returns {[string, import("../dom.js").Child]} */
function packOption(pack, name) {
  const look = { ...preferences().look, pack };
  const cards = ["AU", "RO", "S10", "BA"].map((card) => cardFace(card, look));
  return [pack, [h("span", { class: "pack-sample" }, cards), name]];
}

function looks() {
  const now = preferences();
  const packs = [packOption("swiss", t("Swiss")), packOption("french", t("French"))];
  /** @type {[string, string][]} */
  const mappings = Object.keys(MAPPINGS).map((name) => [name, pairing(name)]);
  /** @type {[string, string][]} */
  const themes = [["auto", t("Automatic")], ["light", t("Light")], ["dark", t("Dark")]];
  return [
    h("label", { class: "setting" }, h("span", null, t("Language")), languageChooser()),
    segments(t("Theme"), themes, now.theme, (theme) => prefer({ theme })),
    segments(t("Pack"), packs, now.pack, (pack) => prefer({ pack })),
    now.pack === "french" &&
      choice(t("Suits"), mappings, now.mapping, (mapping) => prefer({ mapping })),
    toggle(t("A colour for each suit"), now.fourColour, (fourColour) => prefer({ fourColour })),
  ];
}

function play() {
  const now = preferences();
  return [
    toggle(t("Confirm before playing a card"), now.confirm, (confirm) => prefer({ confirm })),
    toggle(t("Play forced cards at once"), now.autoForced, (autoForced) => prefer({ autoForced })),
    toggle(t("Sound on my turn"), now.sound, (sound) => prefer({ sound })),
    "vibrate" in navigator &&
      toggle(t("Vibrate on my turn"), now.vibration, (vibration) => prefer({ vibration })),
  ];
}

/** @param {{playing?: boolean}} [options] Without `playing`, only language and looks. */
export function openPreferences({ playing = true } = {}) {
  const content = () => [looks(), playing && play()];
  const onClose = onPreferences(async () => {
    await loadLanguage();
    sheet.redraw();
  });
  const sheet = openSheet(() => t("Preferences"), content, { onClose });
}
