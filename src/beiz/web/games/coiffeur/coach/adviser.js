// The adviser for real cards: tap in a hand, and get the rows and the pass ranked for this very slate.

import { api } from "../../../base/api.js";
import { button, select } from "../../../base/ui/controls.js";
import { openSheet } from "../../../base/ui/dialog.js";
import { h, useStyles } from "../../../base/dom.js";
import { drawnOnce } from "../../../base/patch.js";
import { preferences } from "../../../base/preferences.js";
import { cardFace } from "../../../cards/card.js";
import { COACH_REQUEST, drawChoices, failure, thinking } from "../../../coach/choices.js";
import { coachingOf } from "../../../coach/plugins.js";
import { cardName } from "../../../i18n/names.js";
import { t } from "../../../i18n/translate.js";
import { RANKS, suitsInOrder } from "../table/hand.js";

/** @param {import("../../../slate/model/evening.js").EveningState} state @param {number[]} asked The seats, in the order in which they may declare. */
export async function openAdviser({ evening: { game, players, rules, names }, standing, dealer }, asked) {
  const [coaching] = await Promise.all([coachingOf(game), useStyles(new URL("adviser.css", import.meta.url))]);
  const { look } = preferences();
  const pack = suitsInOrder(look).flatMap((suit) => RANKS.map((rank) => suit + rank));
  const size = pack.length / players;
  /** @type {Set<string>} */
  const hand = new Set();
  let passes = 0;
  let requests = 0;
  /** Null while the answer is awaited. @type {{hint?: import("../../../coach/plugins.js").Hint, error?: unknown} | null} */
  let result = null;

  async function advise() {
    const request = ++requests;
    result = null;
    sheet.redraw();
    if (hand.size !== size) return;
    const question = { game, players, rules, standing, dealer, passes, hand: [...hand] };
    const answer = await api("POST", "/api/advice", question, COACH_REQUEST).then((hint) => ({ hint }), (error) => ({ error }));
    if (request !== requests) return;
    result = answer;
    sheet.redraw();
    sheet.body.querySelector(".advice > :first-child > :first-child")?.scrollIntoView({ block: "center" });
  }

  function advice() {
    if (hand.size !== size) return h("p", { class: "muted" }, t("Tap the {count} cards of the hand.", { count: size }));
    if (!result) return thinking();
    if (!result.hint) return [failure(result.error), button(t("Try again"), advise)];
    const someUnknown = rules.rows.some((/** @type {{contracts: string[]}} */ row) => !row.contracts.length);
    return [drawChoices({ coaching, rules }, result.hint), someUnknown && h("small", null, t("Rows that are only scored are left out."))];
  }

  /** @param {string} card */
  function cardButton(card) {
    function onclick() {
      if (!hand.delete(card)) hand.add(card);
      void advise();
    }
    const attributes = { type: "button", "aria-label": cardName(card, look), "aria-pressed": hand.has(card), "data-card": card, "data-key": card, onclick };
    return drawnOnce(h("button", attributes), () => cardFace(card, look));
  }

  /** @param {number} turn */
  function chooseTurn(turn) {
    passes = turn;
    void advise();
  }

  function clear() {
    hand.clear();
    void advise();
  }

  /** @type {[number, string][]} */
  const turns = asked.map((seat, turn) => [turn, asked.indexOf(seat) < turn ? t("{name}, in the barrel", { name: names[seat] }) : names[seat]]);
  const content = () => [
    h(
      "div",
      { class: "setting" },
      select(t("Whose hand?"), turns, passes, chooseTurn),
      h("span", { class: "tag", role: "status" }, t("Cards: {n} of {count}", { n: hand.size, count: size })),
    ),
    h("div", { class: "pack-picker", role: "group", "aria-label": t("Your cards"), dir: "ltr" }, pack.map(cardButton)),
    h("div", { class: "stack advice" }, advice()),
  ];
  const actions = () => [button(t("Clear the hand"), clear), button(t("Close"), () => sheet.close())];
  const sheet = openSheet(t("Adviser"), content, { actions });
}
