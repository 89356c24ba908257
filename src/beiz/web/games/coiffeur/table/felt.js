// The seats, anticlockwise, and the trick between them.

import { h } from "../../../base/dom.js";
import { contractIcon } from "../../../cards/card.js";
import { faceDown, token } from "../../../table/pieces.js";
import { dealerButton, drawSeat, nameTag, seatsInTurn, stepsTo } from "../../../table/seats.js";
import { cardName } from "../../../i18n/names.js";
import { t, tc, tn } from "../../../i18n/translate.js";
import { drawDeclaration, drawPlan } from "./contract.js";
import { faceOf, openHand } from "./hand.js";
import { ownSide, sideOf } from "./sides.js";

/** @typedef {import("./view.js").Scene} Scene */

/** @param {Scene} scene */
export function drawFelt(scene) {
  const { moment, view } = scene;
  return h(
    "div",
    { class: ["felt", `players-${view.players}`, scene.state.openHands && "open-hands"] },
    drawPlan(scene),
    h(
      "div",
      { class: "ring" },
      seatsInTurn(scene).slice(1).map((seat) => seatAt(scene, seat)),
      h("div", { class: ["trick", moment.taken && "taken"], role: "group", "aria-label": t("Trick"), "data-anchor": "middle" }, drawDeclaration(scene), trickCards(scene)),
    ),
  );
}

/** @param {Scene} scene */
function trickCards(scene) {
  const { trick, taken, deal } = scene.moment;
  return trick?.cards.map((card, turn) => {
    const seat = (trick.leader + turn) % scene.view.players;
    const attributes = {
      class: ["played", taken?.winner === seat && "best"],
      role: "img",
      "aria-label": t("{name}: {what}", { name: scene.names[seat], what: cardName(card, scene.preferences.look) }),
      "data-key": card,
      "data-steps": stepsTo(scene, seat),
      "data-flight": `${deal.number} ${card}`,
      "data-from": `seat-${seat}`,
      "data-to": taken && `seat-${taken.winner}`,
    };
    return h("div", attributes, faceOf(scene, card));
  });
}

/** @param {Scene} scene @param {number} seat */
export function seatAt(scene, seat) {
  const { moment, view, state } = scene;
  const { deal } = moment;
  // Partners share one pile, as at a real table. It lies with the declarer, or else with the first of the two.
  const keeper = [deal.declarer ?? seat, ...seatsInTurn(scene)].find((each) => sideOf(scene, each) === sideOf(scene, seat));
  const won = moment.tricks.filter((trick) => seat === keeper && sideOf(scene, trick.winner) === sideOf(scene, seat));
  const points = won.reduce((sum, trick) => sum + trick.points, 0);
  const partner = view.rules.teams && seat !== state.seat && sideOf(scene, seat) === ownSide(scene);
  const declares = moment.declared && deal.declarer === seat && deal.contract;
  const open = state.openHands?.[seat];
  return drawSeat(
    scene,
    seat,
    { clockwise: false, looks: [moment.taken?.winner === seat && "takes"] },
    stepsTo(scene, seat) > 0 && (open ? openHand(scene, open) : closedHand(scene, seat)),
    h(
      "div",
      { class: "plate" },
      nameTag(scene, seat),
      h(
        "span",
        { class: "facts" },
        deal.dealer === seat && dealerButton(),
        declares && token("declarer", t("Declarer"), contractIcon(declares, scene.preferences.look)),
        won.length > 0 && token("pile", tn("{n} trick", "{n} tricks", won.length), won.length),
        won.length > 0 && scene.aids && token("points", tn("{n} point", "{n} points", points), points),
        !moment.declared && moment.passed.includes(seat) && h("span", { class: "call" }, tc("said", "Pass")),
        partner && !won.length && !declares && !moment.passed.includes(seat) && h("small", null, t("Partner")),
      ),
    ),
  );
}

/** @param {Scene} scene @param {number} seat */
function closedHand({ moment: { trick, tricks }, view: { players } }, seat) {
  const played = trick && (seat - trick.leader + players) % players < trick.cards.length;
  const count = 36 / players - tricks.length - Number(Boolean(played));
  // Only the top card's pattern can be seen, so the others are plain.
  const backs = Array.from({ length: count }, (_, at) =>
    h("span", { class: "back", style: { "--turn": at - (count - 1) / 2 } }, at === count - 1 && faceDown()),
  );
  return h("span", { class: "backs", "aria-hidden": true }, backs);
}
