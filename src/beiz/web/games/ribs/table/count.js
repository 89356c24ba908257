// A counting aid: how many cards of each rank the player has not seen in this deal.

import { h } from "../../../base/dom.js";
import { spread } from "../../../table/pieces.js";
import { faceOf, nameOf, ranksInOrder } from "./hand.js";

/** @param {import("./view.js").Scene} scene */
export function ranksLeft(scene) {
  const { tricks, trick, hand } = scene.moment;
  const seen = [...hand, ...[...tricks, trick].flatMap(({ pairs }) => pairs.flatMap((pair) => pair?.split(" ") ?? []))];
  const ranks = ranksInOrder(scene).map((rank) => {
    const left = scene.view.players - seen.filter((card) => card === rank).length;
    return h("li", { class: ["rank-left", !left && "gone"] }, spread([faceOf(scene, rank)], nameOf(scene, rank)), h("b", null, left));
  });
  return h("ul", { class: "ranks-left", dir: "ltr" }, ranks);
}
