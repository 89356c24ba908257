// The panels over the felt: the last trick, the last deal, the count, and the end.

import { h } from "../../../base/dom.js";
import { contractIcon, suitIcon } from "../../../cards/card.js";
import { chosenPanel, drawEnd, drawPanel, lastDealButton } from "../../../table/panels.js";
import { spread, token } from "../../../table/pieces.js";
import { seatsInTurn } from "../../../table/seats.js";
import { cardName, contractName, suitName } from "../../../i18n/names.js";
import { signed } from "../../../i18n/numbers.js";
import { listOf, t, tn } from "../../../i18n/translate.js";
import { rowAndFactor, rowSaysContract } from "./contract.js";
import { RANKS, faceOf, openHand, suitsInOrder } from "./hand.js";
import { bonusFor, cutOf } from "../standing.js";
import { ownSide, sideNames, sideOf } from "./sides.js";
import { chalkMarks } from "../chalkboard.js";
import { outcomeOf, whoTook } from "./messages.js";

/** @typedef {import("./view.js").Scene} Scene */

/** @param {Scene} scene */
export const drawOpenPanel = (scene) => chosenPanel(scene, { lastTrick, lastDeal, count, end });

/** @param {Scene} scene @param {import("./view.js").Trick} trick */
function lastTrick(scene, trick) {
  const cards = trick.cards.map((card, turn) => {
    const seat = (trick.leader + turn) % scene.view.players;
    const face = spread([faceOf(scene, card)], cardName(card, scene.preferences.look));
    return h("li", { class: ["shown", seat === trick.winner && "best"] }, face, h("bdi", null, scene.names[seat]));
  });
  return drawPanel(
    scene,
    t("Last trick"),
    h("ol", { class: "last-trick", dir: "ltr" }, cards),
    h("p", null, whoTook(scene, trick)),
    lastDealButton(scene),
  );
}

/** @param {Scene} scene @param {import("./view.js").Deal} deal */
function lastDeal(scene, deal) {
  const { rules, standing } = scene.state.view;
  const { look } = scene.preferences;
  const line = standing.figures.lines[rules.rows.findIndex((row) => row.id === deal.row)];
  const [cutWinner] = cutOf(standing, deal.row ?? "");
  const bonus = bonusFor(rules, deal.sweep);
  const facts = [
    !rowSaysContract(deal) && contractName(deal.contract ?? "", look),
    rowAndFactor(scene, deal),
    rules.scoring === "points" && t("{points} on the slate", { points: line[sideOf(scene, deal.declarer ?? 0)] }),
    bonus > 0 && t("bonus {points}", { points: bonus }),
    bonus < 0 && t("penalty {points}", { points: -bonus }),
    cutWinner !== undefined && t("Tie cut in favour of {name}", { name: sideNames(scene)[cutWinner] }),
  ];
  const hands = seatsInTurn(scene).map((seat) => {
    const points = deal.points[seat];
    return h(
      "li",
      { class: ["dealt", seat === deal.declarer && "best"] },
      h("span", { class: "holder" }, h("bdi", null, scene.names[seat]), h("small", null, tn("{n} point", "{n} points", points))),
      openHand(scene, deal.hands?.[seat] ?? []),
    );
  });
  return drawPanel(
    scene,
    outcomeOf(scene, deal),
    h("p", { class: "with-icon" }, contractIcon(deal.contract ?? "", look), facts.filter(Boolean).join(" · ")),
    h("ul", { class: "all-hands" }, hands),
  );
}

/** @param {Scene} scene */
function count(scene) {
  const { tricks, trick, hand } = scene.moment;
  const { look } = scene.preferences;
  const seen = new Set([...hand, ...(trick?.cards ?? []), ...tricks.flatMap(({ cards }) => cards)]);
  const suits = suitsInOrder(look).map((suit) => {
    const cards = RANKS.map((rank) => suit + rank);
    const out = cards.filter((card) => !seen.has(card));
    const faces = cards.map((card) => (seen.has(card) ? h("span", { class: "playing-card gone" }) : faceOf(scene, card)));
    return h(
      "li",
      { class: "suit" },
      token("left", t("{name}: {what}", { name: suitName(suit, look), what: out.length }), suitIcon(suit, look), out.length),
      spread(faces, out.length ? listOf(out.map((card) => cardName(card, look))) : t("None")),
    );
  });
  return drawPanel(scene, t("Cards still out"), h("ul", { class: "still-out", dir: "ltr" }, suits));
}

/** @param {Scene} scene */
function end(scene) {
  const sides = sideNames(scene);
  if (scene.view.rules.scoring === "points") return drawEnd(scene, sides, ownSide(scene), (total) => (total < 0 ? h("span", { dir: "ltr" }, signed(total)) : total));
  const settlement = t("Sticks less potatoes. To settle, those below zero pay those above.");
  return drawEnd(scene, sides, ownSide(scene), (total) => [total !== 0 && chalkMarks(total), signed(total)], settlement);
}
