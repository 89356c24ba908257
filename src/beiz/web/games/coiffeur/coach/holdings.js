// Who probably holds what, and why.

import { h } from "../../../base/dom.js";
import { openSheet } from "../../../base/ui/dialog.js";
import { messageText } from "../../../i18n/names.js";
import { t } from "../../../i18n/translate.js";
import { guessedCard, placeName } from "./guesses.js";

/** @param {import("./guesses.js").Hint} hint @param {{teams: boolean}} rules */
export function openHoldings({ seat: mover, holdings }, { teams }) {
  /** @param {import("./guesses.js").Holding} holding */
  function player({ seat, cards, clues }) {
    const likely = Object.entries(cards).map(([card, share]) => guessedCard(card, t("{n} of 10", { n: Math.round(10 * share) })));
    return h(
      "section",
      { class: "holding", "data-seat": seat },
      h("h3", null, placeName(seat - mover, holdings.length + 1, teams)),
      likely.length > 0 && h("ul", { class: "bare guessed-cards" }, likely),
      clues.length > 0 && h("ul", { class: "clues" }, clues.map((clue) => h("li", null, messageText(clue)))),
      likely.length + clues.length === 0 && h("small", null, t("Nothing stands out yet.")),
    );
  }
  const caution = t("These are guesses. The coach sees only your cards and the play so far. It deals out the rest in ways that fit, and counts how often each card lands in each hand.");
  openSheet(t("Who holds what?"), [h("small", null, caution), holdings.map(player)]);
}
