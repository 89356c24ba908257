// Coiffeur cards, and the hand that holds them.

import { cardFace, frenchSuit } from "../../../cards/card.js";
import { drawHand } from "../../../table/hand.js";
import { playingCard, spread } from "../../../table/pieces.js";
import { cardName } from "../../../i18n/names.js";
import { listOf } from "../../../i18n/translate.js";

/** @typedef {import("./view.js").Scene} Scene */
/** @typedef {import("../../../cards/pack.js").Look} Look */

export const RANKS = ["6", "7", "8", "9", "10", "U", "O", "K", "A"];
const FRENCH_ORDER = ["clubs", "diamonds", "spades", "hearts"];

/** The suits as they lie in a hand; French ones alternate in colour. @param {Look} look */
export function suitsInOrder(look) {
  const place = (/** @type {string} */ suit) => (look.pack === "french" ? FRENCH_ORDER.indexOf(frenchSuit(suit, look)) : 0);
  return [..."ARSB"].sort((one, other) => place(one) - place(other));
}

/** The order never changes during a deal, so that no card moves under the thumb. @param {string[]} cards @param {Look} look */
const sorted = (cards, look) =>
  suitsInOrder(look).flatMap((suit) => RANKS.map((rank) => suit + rank).filter((card) => cards.includes(card)));

/** @param {Scene} scene @param {string} card */
export const faceOf = ({ preferences: { look } }, card) =>
  playingCard(`${card} ${Object.values(look)}`, () => cardFace(card, look));

/** A hand laid open. @param {Scene} scene @param {string[]} hand */
export function openHand(scene, hand) {
  const { look } = scene.preferences;
  const cards = sorted(hand, look);
  return spread(cards.map((card) => faceOf(scene, card)), listOf(cards.map((card) => cardName(card, look))));
}

/** @param {Scene} scene */
export function drawCards(scene) {
  const { moment, legal, preferences, choices } = scene;
  // While a trick rests, its winner may already lead; otherwise the cards before one's own come first.
  const choosing = moment.declared && legal.length > 0 && (scene.live || !moment.deal.trick?.cards.length);
  return drawHand(
    sorted(moment.hand, preferences.look).map((card) => {
      const action = `play ${card}`;
      const allowed = legal.includes(action);
      const picked = allowed && choices.picked.includes(card);

      function tap() {
        if (allowed && preferences.confirm && !picked) scene.choose({ picked: [card] });
        else scene.act(action);
      }

      return {
        key: `${moment.deal.number} ${card}`,
        label: cardName(card, preferences.look),
        face: faceOf(scene, card),
        looks: {
          legal: choosing && allowed,
          barred: choosing && !allowed,
          picked: picked || scene.sent === action,
          marked: scene.marked.includes(action),
        },
        attributes: { "data-action": action, "aria-pressed": preferences.confirm ? picked : null },
        tap,
      };
    }),
  );
}
