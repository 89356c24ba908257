// The seats, clockwise, each with its call, its pair and its scores; the bid lies between them.

import { h } from "../../../base/dom.js";
import { faceDown, textDirection, spread, token } from "../../../table/pieces.js";
import { dealerButton, drawSeat, nameTag, seatsInTurn } from "../../../table/seats.js";
import { figure, signed } from "../../../i18n/numbers.js";
import { t, tc, tn } from "../../../i18n/translate.js";
import { openHand } from "./hand.js";
import { FACE_DOWN } from "./moments.js";
import { totalOf } from "./scores.js";
import { drawSum, fateTag, openPoints, takerOf } from "./reveal.js";

/** @typedef {import("./view.js").Scene} Scene */
/** @typedef {import("./moments.js").Trick} Trick */

/** @param {Scene} scene */
export function drawFelt(scene) {
  const { players } = scene.view;
  const looks = [`abreast-${Math.floor((players - 1) / 2)}`, scene.state.openHands && "open-hands"];
  const seats = seatsInTurn(scene).map((seat) => seatAt(scene, seat));
  return h("div", { class: ["felt", ...looks] }, h("div", { class: "ring" }, middle(scene), seats));
}

/** @param {Scene} scene */
function middle(scene) {
  const { trick } = scene.moment;
  const pots = scene.moment.tally.chips;
  const open = scene.aids ? openPoints(trick) : 0;
  const holder = trick.calls.findLast(([, bid]) => bid !== null)?.[0];
  const bid = holder !== undefined && [
    h("small", null, trick.bidder === null ? t("Highest bid") : t("Bid to make")),
    h("b", { class: "bid", "data-key": `bid ${trick.bid}` }, trick.bid),
    h("bdi", null, scene.names[holder]),
    open > 0 && h("small", { class: "open-points" }, tn("{n} point lies open", "{n} points lie open", open)),
  ];
  /** @param {string} kind @param {string} label @param {number} chips */
  const pot = (kind, label, chips) => h("span", { class: ["pot", kind] }, h("small", null, label), h("b", null, chips));
  return h(
    "div",
    { class: "middle", "data-anchor": "middle", dir: textDirection() },
    trick.outcome ? drawSum(scene, trick) : h("p", { class: "stake" }, bid),
    pots && !scene.over && h("p", { class: "pots" }, pot("big", t("Big pot"), pots.big), pot("small", t("Small pot"), pots.small)),
  );
}

/** @param {Scene} scene @param {number} seat */
function seatAt(scene, seat) {
  const { trick } = scene.moment;
  const out = trick.bidder === null && trick.calls.some(([caller, bid]) => caller === seat && bid === null);
  const open = seat === scene.state.seat ? null : scene.state.openHands?.[seat];
  return drawSeat(
    scene,
    seat,
    { clockwise: true, looks: [out && "out", trick.bidder === seat && "bidder", `fate-${trick.fates?.[seat] ?? "none"}`] },
    h("div", { class: "who" }, nameTag(scene, seat), total(scene, seat)),
    h("div", { class: "mat" }, trick.pairs[seat] ? laidPair(scene, trick, seat) : lastCall(trick, seat), fateTag(trick, seat)),
    h("div", { class: "facts" }, facts(scene, seat)),
    open && openHand(scene, open),
  );
}

/** @param {Trick} trick @param {number} seat */
function lastCall({ calls, bid: highest, bidder }, seat) {
  const call = calls.findLast(([caller]) => caller === seat);
  if (!call || (bidder !== null && bidder !== seat)) return null;
  const [, bid] = call;
  if (bid === null) return h("span", { class: "call", "data-key": "pass" }, tc("ribs", "Pass"));
  const bubble = token(bid === highest ? "call number highest" : "call number", t("Bid {bid}", { bid }), bid);
  bubble.dataset.key = String(bid);
  return bubble;
}

/** @param {Scene} scene @param {Trick} trick @param {number} seat */
export function pairOf(scene, { pairs }, seat) {
  const pair = pairs[seat] ?? FACE_DOWN;
  return pair === FACE_DOWN ? spread([faceDown(), faceDown()], t("Face down")) : openHand(scene, pair.split(" "));
}

/** @param {Scene} scene @param {Trick} trick @param {number} seat */
function laidPair(scene, trick, seat) {
  const taker = takerOf(trick, seat);
  const attributes = {
    class: "pair",
    "data-flight": `${scene.moment.deal.number} pair ${scene.moment.tricks.length} ${seat}`,
    "data-from": seat === scene.state.seat ? "hand" : `seat-${seat}`,
    "data-to": trick.outcome && (taker === null ? "middle" : `seat-${taker}`),
  };
  return h("div", attributes, pairOf(scene, trick, seat));
}

/** @param {number} count */
export const lemonsTaken = (count) => count > 0 && token("lemons", tn("{n} lemon", "{n} lemons", count), count);

/** Games won, or chips. @param {Scene} scene @param {number} seat */
function total(scene, seat) {
  const count = totalOf(scene, seat);
  if (scene.view.rules.chips) return token("chips", tn("{n} chip", "{n} chips", count), signed(count));
  return count > 0 && token("games", tn("{n} game", "{n} games", count), count);
}

/** @param {Scene} scene @param {number} seat */
function facts(scene, seat) {
  const { tricks, trick, deal, tally } = scene.moment;
  const [score, lemons] = [tally.scores[seat], tally.lemons?.[seat] ?? 0];
  const folded = [...tricks, trick].some((each) => each.folded.includes(seat));
  return [
    scene.aids && token("points", tn("{n} point", "{n} points", score), figure(score)),
    h(
      "span",
      { class: "signs" },
      deal.dealer === seat && dealerButton(),
      scene.aids && lemonsTaken(lemons),
      folded && token("fold-used", t("Has folded in this deal")),
    ),
  ];
}
