// The panels over the felt: the last trick, the last deal, the count, and the end.

import { h } from "../../../base/dom.js";
import { chosenPanel, drawEnd, drawPanel, lastDealButton } from "../../../table/panels.js";
import { token } from "../../../table/pieces.js";
import { seatsInTurn } from "../../../table/seats.js";
import { figure, signed } from "../../../i18n/numbers.js";
import { t, tn } from "../../../i18n/translate.js";
import { ranksLeft } from "./count.js";
import { lemonsTaken, pairOf } from "./felt.js";
import { openHand } from "./hand.js";
import { fateTag, outcomeOf } from "./reveal.js";
import { chalkedGames } from "./scores.js";
import { dealWinners } from "./messages.js";

/** @typedef {import("./view.js").Scene} Scene */

/** @param {Scene} scene */
export const drawOpenPanel = (scene) => chosenPanel(scene, { lastTrick, lastDeal, count, end });

/** @param {Scene} scene @param {import("./moments.js").Trick} trick */
function lastTrick(scene, trick) {
  const pairs = scene.names.map((_, turn) => {
    const seat = ((trick.bidder ?? 0) + turn) % scene.view.players;
    const pair = h("div", { class: "mat" }, pairOf(scene, trick, seat), fateTag(trick, seat));
    return h("li", { class: "shown" }, h("bdi", null, scene.names[seat]), pair);
  });
  const list = h("ol", { class: "last-trick", dir: "ltr" }, pairs);
  return drawPanel(scene, t("Last trick"), h("p", null, outcomeOf(scene, trick)), list, lastDealButton(scene));
}

/** An exact number of chips, such as "-7/2", to two places. @param {string} fraction */
function chipsOf(fraction) {
  const [above, below = 1] = fraction.split("/").map(Number);
  return signed(Math.round((100 * above) / below) / 100);
}

/** @param {Scene} scene @param {import("./view.js").Deal} deal */
function lastDeal(scene, deal) {
  const { scores, lemons, chips } = deal;
  const ranked = seatsInTurn(scene).sort((one, other) => scores[other] - scores[one]);
  const hands = ranked.map((seat) => {
    const change = chips && chipsOf(chips[seat]);
    const facts = [
      h("span", null, tn("{n} point", "{n} points", scores[seat], { n: figure(scores[seat]) })),
      lemonsTaken(lemons[seat]),
      change && token("chips", t("Chips {change}", { change }), change),
    ];
    return h(
      "li",
      { class: ["dealt", scores[seat] === scores[ranked[0]] && "best"] },
      h("span", { class: "holder" }, h("bdi", null, scene.names[seat]), h("small", null, facts)),
      openHand(scene, deal.hands?.[seat] ?? []),
    );
  });
  return drawPanel(scene, dealWinners(scene, deal), h("ul", { class: "all-hands" }, hands));
}

/** @param {Scene} scene */
function count(scene) {
  const note = h("p", { class: "aside" }, t("They are in the other hands, or lie face down."));
  return drawPanel(scene, t("Cards not yet seen"), ranksLeft(scene), note);
}

/** @param {Scene} scene */
function end(scene) {
  const { names, state, view } = scene;
  if (!view.rules.chips) return drawEnd(scene, names, state.seat, (games) => [games > 0 && chalkedGames(games), games]);
  return drawEnd(scene, names, state.seat, signed, t("The settlement, in whole chips."));
}
