// The coach's guesses at the hidden cards, as docs/http.md describes them, and how they are pictured.

import { h } from "../../../base/dom.js";
import { preferences } from "../../../base/preferences.js";
import { cardFace } from "../../../cards/card.js";
import { cardName } from "../../../i18n/names.js";
import { t } from "../../../i18n/translate.js";

/**
 * @typedef {{leader: number, cards: string[], winner: number, ours: boolean, points: number, mode: string}} Trick
 * @typedef {{first: number, tricks: Trick[], points: number}} Line
 * @typedef {import("../../../coach/plugins.js").Choice & {fact: object, line: Line | null}} Choice
 * @typedef {{seat: number, cards: Record<string, number>, clues: object[]}} Holding
 * @typedef {{seat: number, whose: string, choices: Choice[], holdings: Holding[]}} Hint
 */

/** Where a player sits, seen from the mover. @param {number} turns How many seats later in the order of play. @param {number} players @param {boolean} teams */
export function placeName(turns, players, teams) {
  const place = (turns + players) % players;
  if (place === 0) return t("You");
  if (place === 1) return t("On your right");
  if (place === players - 1) return t("On your left");
  return teams ? t("Your partner") : t("Opposite you");
}

/** @param {string} card @param {string} [caption] @param {string | false} [look] */
export const guessedCard = (card, caption, look) =>
  h(
    "li",
    { class: ["guessed", look], "data-card": card },
    h("span", { role: "img", "aria-label": cardName(card) }, cardFace(card, preferences().look)),
    caption && h("small", null, caption),
  );
