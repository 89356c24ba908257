// The adviser for real cards: tap in a hand, and get the rows and the pass ranked for this very slate.

import { api } from "../../../base/api.js";
import { button, select } from "../../../base/ui/controls.js";
import { openSheet } from "../../../base/ui/dialog.js";
import { fill, h, useStyles } from "../../../base/dom.js";
import { preferences } from "../../../base/preferences.js";
import { cardFace } from "../../../cards/card.js";
import { THINKING, drawChoices, failure, thinking } from "../../../coach/choices.js";
import { coachingOf } from "../../../coach/plugins.js";
import { cardName } from "../../../i18n/names.js";
import { t } from "../../../i18n/translate.js";
import { RANKS, suitsInOrder } from "../table/hand.js";

/** @param {import("../../../slate/editor/editor.js").Desk} desk @param {number[]} asked The seats, in the order in which they may declare. */
export async function openAdviser({ evening: { game, players, rules, names }, standing, dealer }, asked) {
  const [coaching] = await Promise.all([coachingOf(game), useStyles(new URL("adviser.css", import.meta.url))]);
  const { look } = preferences();
  const pack = suitsInOrder(look).flatMap((suit) => RANKS.map((rank) => suit + rank));
  const size = pack.length / players;
  /** @type {Set<string>} */
  const hand = new Set();
  let passes = 0;
  let changes = 0;

  const count = h("span", { class: "tag", role: "status" });
  const advice = h("div", { class: "stack advice" });
  const cards = pack.map((card) => {
    const onclick = () => {
      if (!hand.delete(card)) hand.add(card);
      void advise();
    };
    return h("button", { type: "button", "aria-label": cardName(card, look), "data-card": card, onclick }, cardFace(card, look));
  });

  async function advise() {
    const change = ++changes;
    cards.forEach((card, place) => card.setAttribute("aria-pressed", String(hand.has(pack[place]))));
    fill(count, t("Cards: {n} of {count}", { n: hand.size, count: size }));
    if (hand.size !== size) return fill(advice, h("p", { class: "muted" }, t("Tap the {count} cards of the hand.", { count: size })));
    fill(advice, thinking());
    const question = { game, players, rules, standing, dealer, passes, hand: [...hand] };
    const answer = await api("POST", "/api/advice", question, THINKING).then(
      (hint) => drawChoices({ coaching, rules }, hint),
      (error) => [failure(error), button(t("Try again"), advise)],
    );
    if (change !== changes) return;
    fill(advice, answer);
    advice.firstElementChild?.firstElementChild?.scrollIntoView({ block: "center" });
  }

  /** @type {[number, string][]} */
  const turns = asked.map((seat, turn) => [turn, asked.indexOf(seat) < turn ? t("{name}, in the barrel", { name: names[seat] }) : names[seat]]);
  const who = select(t("Whose hand?"), turns, passes, (turn) => {
    passes = turn;
    void advise();
  });
  function clear() {
    hand.clear();
    void advise();
  }
  void advise();
  const picker = h("div", { class: "pack-picker", role: "group", "aria-label": t("Your cards"), dir: "ltr" }, cards);
  const sheet = openSheet(t("Adviser"), [h("div", { class: "setting" }, who, count), picker, advice], {
    actions: [button(t("Clear the hand"), clear), button(t("Close"), () => sheet.close())],
  });
}
