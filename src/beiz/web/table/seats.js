// A seat's place on the felt, and who sits there.

import { h } from "../base/dom.js";
import { icon } from "../base/ui/icons.js";
import { levelName } from "../i18n/names.js";
import { t } from "../i18n/translate.js";
import { token } from "./pieces.js";
import { seatPosition } from "./seat-positions.js";

/** @typedef {import("./screen.js").Scene<any, any>} Scene */

/** How many turns after the viewer a seat plays. A spectator looks over seat 0. @param {Scene} scene @param {number} seat */
export const stepsTo = ({ state, names }, seat) => (seat - (state.seat ?? 0) + names.length) % names.length;

/** The seats in order of play, the viewer's first. @param {Scene} scene */
export const seatsInTurn = ({ state, names }) => names.map((_, step) => ((state.seat ?? 0) + step) % names.length);

/**
 * @param {Scene} scene @param {number} seat
 * @param {{clockwise: boolean, looks?: (string | false)[]}} options @param {...import("../base/dom.js").Child} children
 */
export function drawSeat(scene, seat, { clockwise, looks = [] }, ...children) {
  const [steps, players] = [stepsTo(scene, seat), scene.names.length];
  const [tallX, tallY] = seatPosition(steps, players, "tall", clockwise);
  const [wideX, wideY] = seatPosition(steps, players, "wide", clockwise);
  const attributes = {
    class: ["seat", scene.toAct === seat && "to-act", scene.state.seat === seat && "own", ...looks],
    style: { "--tall-x": tallX, "--tall-y": tallY, "--wide-x": wideX, "--wide-y": wideY },
    role: "group",
    "aria-label": scene.names[seat],
    "data-key": `seat ${seat}`,
    "data-seat": seat,
    "data-steps": steps,
    "data-anchor": `seat-${seat}`,
  };
  return h("div", attributes, ...children);
}

/** The name, with a sign for a bot and for someone who is away. @param {Scene} scene @param {number} seat */
export function nameTag({ state, names }, seat) {
  const { name, bot, online, stand_in: standIn } = state.table.seats[seat];
  const away = (name || !bot) && online === false; // a connected bot has a name, and can be offline
  return h(
    "span",
    { class: ["name-tag", (away || standIn) && "away"] },
    bot && token("sitter", t("Bot: {level}", { level: levelName(bot) }), icon("bot")),
    standIn && token("sitter", t("A bot stands in"), icon("bot")),
    away && !standIn && token("sitter", t("Offline"), icon("offline")),
    h("bdi", null, names[seat]),
  );
}

export const dealerButton = () => token("dealer", t("Dealer"), [...t("Dealer")][0]);
