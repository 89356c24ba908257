// The reveal: what became of each pair, and the sum that meets the bid or falls short of it.

import { h } from "../../../base/dom.js";
import { textDirection } from "../../../table/pieces.js";
import { figure } from "../../../i18n/numbers.js";
import { t, tc } from "../../../i18n/translate.js";

/** @typedef {import("./view.js").Scene} Scene */
/** @typedef {import("./moments.js").Trick} Trick */

/** The most that the ribs can beat so far. @param {Trick} trick */
export const openPoints = ({ pairs, worths }) => worths.reduce((sum, worth, seat) => sum + (pairs[seat] ? worth : 0), 0);

/** Before the reveal, only the fates of the ribs and of folded pairs are known. @param {Trick} trick @param {number} seat */
function fateOf({ fates, bidder, folded, pairs }, seat) {
  if (fates) return fates[seat];
  if (!pairs[seat]) return null;
  return seat === bidder ? "ribs" : folded.includes(seat) ? "folded" : null;
}

/** @param {Trick} trick @param {number} seat */
export function fateName(trick, seat) {
  /** @type {Record<string, string>} */
  const names = {
    ribs: tc("pair", "Ribs"),
    safe: t("Safe"),
    beaten: t("Beaten {points}", { points: trick.worths[seat] ?? 0 }),
    cracks: t("Cracks!"),
    cracked: tc("pair", "Lost"),
    folded: t("Folded"),
  };
  return names[fateOf(trick, seat) ?? ""];
}

/** @param {Trick} trick @param {number} seat */
export function fateTag(trick, seat) {
  const fate = fateOf(trick, seat);
  return fate && h("span", { class: ["fate", fate], "data-key": fate, dir: textDirection() }, fateName(trick, seat));
}

/** Whose pile a pair goes to; null is the discards. @param {Trick} trick @param {number} seat */
export function takerOf({ fates, outcome, bidder }, seat) {
  if (!fates || fates[seat] === "folded") return null;
  if (outcome === "cracked") return fates.indexOf("cracks");
  if (outcome === "made") return fates[seat] === "safe" ? seat : bidder;
  return seat === bidder ? null : seat;
}

/** @param {Scene} scene @param {Trick} trick */
export function outcomeOf({ names }, { outcome, fates = [], gains, bidder, beaten, bid }) {
  const taker = outcome === "cracked" ? fates.indexOf("cracks") : (bidder ?? 0);
  const facts = { name: names[taker], points: figure(gains[taker]), beaten, bid };
  if (outcome === "cracked") return t("The ribs are cracked. Points to {name}: {points}.", facts);
  if (outcome === "made") return t("Bid made with {beaten} of {bid}. Points to {name}: {points}.", facts);
  return t("Bid failed with {beaten} of {bid}. Nothing to {name}.", facts);
}

/** @param {Scene} scene @param {Trick} trick */
export function drawSum({ names }, { outcome = "", fates = [], worths, beaten = 0, bid }) {
  /** @type {Record<string, string>} */
  const titles = { made: t("Made"), failed: t("Failed"), cracked: t("Cracked") };
  const parts = worths.filter((_, seat) => fates[seat] === "beaten");
  const sum = [
    parts.length > 1 && h("span", { class: "parts", dir: "ltr" }, `${parts.join("\u200b+")} =`),
    h("b", { class: "reached" }, t("{beaten} of {bid}", { beaten, bid })),
    h("span", { class: "gauge", style: { "--filled": Math.min(1, beaten / bid) } }),
  ];
  const cracker = h("bdi", null, names[fates.indexOf("cracks")]);
  return h("p", { class: ["sum", outcome] }, outcome !== "cracked" && sum, h("strong", null, titles[outcome]), outcome === "cracked" && cracker);
}
