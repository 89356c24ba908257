// What is going on, in words: for the line above the hand, and for a screen reader.

import { verdictOf } from "../../../table/panels.js";
import { listOf, t, tc, tn } from "../../../i18n/translate.js";
import { mustLay, nameOf, pickedPair } from "./hand.js";
import { FACE_DOWN } from "./moments.js";
import { fateName, outcomeOf } from "./reveal.js";

/** @typedef {import("./view.js").Scene} Scene */

/** @param {Scene} scene @param {import("./view.js").Deal} deal */
export function dealWinners({ names }, { scores }) {
  const best = Math.max(...scores);
  const winners = listOf(names.filter((_, seat) => scores[seat] === best));
  return tn("Deal to {names} with {n} point", "Deal to {names} with {n} points", best, { names: winners });
}

/** @param {Scene} scene */
export function status(scene) {
  const { moment, toAct, legal, names } = scene;
  if (scene.over) return verdictOf(scene, names, scene.state.seat);
  if (moment.trick.outcome) return outcomeOf(scene, moment.trick);
  if (toAct === null) return "";
  if (!legal.length) return t("Waiting for {name}…", { name: names[toAct] });
  if (!mustLay(scene)) return moment.trick.calls.length ? t("Your turn.") : t("You open the bidding.");
  if (pickedPair(scene)) return t("Your turn.");
  return moment.trick.bidder === toAct ? t("You are the bidder. Pick two cards as the ribs.") : t("Your turn. Pick two cards.");
}

/** @param {Scene} scene */
export function describe(scene) {
  const { event, by, trick } = scene.moment;
  /** @param {number} seat @param {string} what */
  const said = (seat, what) => t("{name}: {what}", { name: scene.names[seat], what });
  /** @param {number} seat */
  function laid(seat) {
    const pair = trick.pairs[seat] ?? FACE_DOWN;
    const cards = pair === FACE_DOWN ? t("Face down") : listOf(pair.split(" ").map((rank) => nameOf(scene, rank)));
    return said(seat, [cards, fateName(trick, seat)].filter(Boolean).join(", "));
  }
  if (scene.over) return status(scene);
  if (by === null) return "";
  if (event === "dealt") return scene.view.previous ? dealWinners(scene, scene.view.previous) : "";
  if (event === "laid") return laid(by);
  if (event === "revealed") return `${laid(by)}. ${outcomeOf(scene, trick)}`;
  const [, bid] = trick.calls[trick.calls.length - 1];
  return said(by, bid === null ? tc("ribs", "Pass") : t("Bid {bid}", { bid }));
}
