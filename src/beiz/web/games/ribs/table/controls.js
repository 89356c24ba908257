// The bar at the hand: bidding, passing ahead of one's turn, and laying a pair.

import { blockDoubleTap } from "../../../base/double-tap.js";
import { h } from "../../../base/dom.js";
import { icon } from "../../../base/ui/icons.js";
import { moveButton, textDirection, plainButton } from "../../../table/pieces.js";
import { t, tc } from "../../../i18n/translate.js";
import { mustLay, pickedPair } from "./hand.js";
import { status } from "./messages.js";

/** @typedef {import("./view.js").Scene} Scene */

/** No bid above this can be made. @param {Scene} scene */
const mostToBeat = ({ moment }) => moment.deal.figures.most;

/** A name for the running auction, if the player is still in it. @param {Scene} scene */
function ownAuction({ state: { view, seat, is_over: over }, moment }) {
  const { deal } = view;
  if (over || seat === null || !deal?.trick || deal.number !== moment.deal.number) return null;
  const { bidder, calls, opener } = deal.trick;
  const out = calls.some(([caller, bid]) => caller === seat && bid === null);
  return bidder !== null || out || (!calls.length && opener === seat) ? null : `${deal.number}.${deal.tricks.length}`;
}

/** @param {Scene} scene */
export const plannedPass = (scene) =>
  scene.legal.includes("pass") && scene.choices.ahead !== null && scene.choices.ahead === ownAuction(scene) ? "pass" : null;

/** @param {Scene} scene */
export function drawControls(scene) {
  const bid = scene.legal.find((action) => action.startsWith("bid "));
  const warned = bid !== undefined && scene.choices.picked.includes(bid);
  const words = warned ? t("No bid above {most} can be made. Bid anyway?", { most: mostToBeat(scene) }) : status(scene);
  const looks = [warned ? "warning" : scene.live && scene.legal.length > 0 && "yours"];
  // While a finished trick is still shown, the next one's buttons would answer bids that nobody has seen.
  const revealing = !scene.live && scene.moment.tricks.length < scene.moment.deal.tricks.length;
  return h(
    "div",
    { class: "bar" },
    h("p", { class: ["status", ...looks], role: warned ? "alert" : null, dir: textDirection() }, words),
    !revealing && (mustLay(scene) && !scene.over ? laying(scene) : [bid && bidButton(scene, bid, warned), passButton(scene)]),
  );
}

/** A double tap must not get past a warning, or undo a pass. @param {Scene} scene @param {Partial<Scene["choices"]>} changes */
function chooseOnce(scene, changes) {
  blockDoubleTap();
  scene.choose(changes);
}

/** @param {Scene} scene @param {string} action @param {boolean} warned */
function bidButton(scene, action, warned) {
  const bid = Number(action.split(" ")[1]);
  const label = tc("verb", "Bid {bid}", { bid });
  if (warned || bid <= mostToBeat(scene)) return moveButton(scene, action, label, "primary");
  return moveButton(scene, action, label, "hopeless", () => chooseOnce(scene, { picked: [action] }));
}

/**
 * One button passes ahead and passes now, and is the last in the bar,
 * so that a tap meant for it still passes if the turn arrives under the thumb.
 * @param {Scene} scene
 */
function passButton(scene) {
  const auction = ownAuction(scene);
  if (scene.legal.includes("pass") && !plannedPass(scene)) return moveButton(scene, "pass", tc("ribs", "Pass"), "pass");
  if (!auction || scene.state.still) return null;
  const on = scene.choices.ahead === auction;
  const attributes = { class: "button pass ahead", "data-key": "pass", "data-ahead": true, "aria-pressed": on, dir: textDirection() };
  return plainButton(attributes, () => chooseOnce(scene, { ahead: on ? null : auction }), on && icon("check"), t("Pass ahead"));
}

/** @param {Scene} scene */
function laying(scene) {
  const pair = pickedPair(scene);
  if (!pair || !scene.legal.length) return null;
  if (scene.state.view.deal?.trick?.bidder === scene.state.seat) {
    return moveButton(scene, `ribs ${pair}`, t("Lay the ribs"), "primary");
  }
  return [
    scene.view.rules.folding && moveButton(scene, `fold ${pair}`, t("Fold")),
    moveButton(scene, `play ${pair}`, t("Play the pair"), "primary"),
  ];
}
