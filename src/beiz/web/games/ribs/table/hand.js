// Ribs cards, and the hand from which two are picked.

import { rankFace } from "../../../cards/card.js";
import { drawHand } from "../../../table/hand.js";
import { playingCard, spread } from "../../../table/pieces.js";
import { rankName } from "../../../i18n/names.js";
import { listOf, t } from "../../../i18n/translate.js";

/** @typedef {import("./view.js").Scene} Scene */

/** The order in which an action names its ranks. */
const RANKS = ["A", "K", "Q", "J", "10", "9", "8", "7"];

/** The ranks from the highest down. @param {Scene} scene */
export const ranksInOrder = ({ view }) => (view.rules.lemons === "off" ? RANKS : ["7", ...RANKS.slice(0, -1)]);

/** @param {string[]} cards @param {string[]} order */
const sorted = (cards, order) => order.flatMap((rank) => cards.filter((card) => card === rank));

/** @param {Scene} scene @param {string} rank */
export const faceOf = ({ view }, rank) => playingCard(rank, () => rankFace(rank, view.rules));

/** @param {Scene} scene @param {string} rank */
export const nameOf = ({ view }, rank) => (rank === "7" && view.rules.lemons !== "off" ? t("Lemon") : rankName(rank));

/** Cards laid open. @param {Scene} scene @param {string[]} hand */
export function openHand(scene, hand) {
  const cards = sorted(hand, ranksInOrder(scene));
  return spread(cards.map((rank) => faceOf(scene, rank)), listOf(cards.map((rank) => nameOf(scene, rank))));
}

/** The hand, each card with a key that tells it from others of its rank. @param {Scene} scene */
function held(scene) {
  const cards = sorted(scene.moment.hand, ranksInOrder(scene));
  return cards.map((rank, at) => ({ rank, key: `${scene.moment.deal.number} ${rank} ${at - cards.indexOf(rank)}` }));
}

/** Whether the player has a pair to lay in this trick, now or soon. @param {Scene} scene */
export function mustLay({ state: { view, seat }, moment }) {
  const trick = view.deal?.number === moment.deal.number ? view.deal.trick : null;
  return trick !== null && seat !== null && trick.bidder !== null && !trick.pairs[seat];
}

/** The last two cards count as picked without a tap. @param {Scene} scene */
function pickedCards(scene) {
  const cards = held(scene);
  return cards.filter(({ key }) => scene.choices.picked.includes(key) || (cards.length === 2 && mustLay(scene)));
}

/** The two picked cards as an action names them, such as "K 9". @param {Scene} scene */
export function pickedPair(scene) {
  const ranks = pickedCards(scene).map(({ rank }) => rank);
  return ranks.length === 2 ? sorted(ranks, RANKS).join(" ") : null;
}

/** @param {Scene} scene */
export function drawCards(scene) {
  const picked = pickedCards(scene).map(({ key }) => key);
  const cards = held(scene);
  const suggested = scene.marked.find((action) => /^(ribs|play|fold) /.test(action))?.split(" ").slice(1) ?? [];
  const laying = scene.live && scene.legal.length > 0 && mustLay(scene);
  return drawHand(
    cards.map(({ rank, key }, at) => {
      const isPicked = picked.includes(key);
      const copy = at - cards.findIndex((card) => card.rank === rank);
      const others = scene.choices.picked.filter((other) => other !== key && picked.includes(other));
      return {
        key,
        label: nameOf(scene, rank),
        face: faceOf(scene, rank),
        looks: { legal: laying, picked: isPicked, marked: copy < suggested.filter((each) => each === rank).length },
        attributes: { "data-rank": rank, "aria-pressed": isPicked },
        tap: () => scene.choose({ picked: isPicked ? others : [...others.slice(-1), key] }),
      };
    }),
  );
}
