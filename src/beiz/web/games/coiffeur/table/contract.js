// The contract and this trick's direction, which are always in sight.

import { h } from "../../../base/dom.js";
import { contractIcon } from "../../../cards/card.js";
import { textDirection } from "../../../table/pieces.js";
import { contractName, rowTitleIn, suitName } from "../../../i18n/names.js";
import { listOf, t } from "../../../i18n/translate.js";

/** @typedef {import("./view.js").Scene} Scene */

const LONG_TITLE = 16;

/** @param {Scene} scene @param {import("./view.js").Deal} deal */
const factorOf = ({ view }, deal) => view.rules.rows.find((row) => row.id === deal.row)?.factor ?? 1;

/** @param {Scene} scene @param {import("./view.js").Deal} deal */
export const rowAndFactor = (scene, deal) =>
  t("{row} ×{factor}", { row: rowTitleIn(scene.view.rules, deal.row ?? "", scene.preferences.look), factor: factorOf(scene, deal) });

/** A long name is cut short, to leave room for the factor and the declarer. @param {Scene} scene @param {import("./view.js").Deal} deal */
function briefStake(scene, deal) {
  const letters = [...(deal.row_name ?? "")];
  if (letters.length <= LONG_TITLE) return rowAndFactor(scene, deal);
  return t("{row} ×{factor}", { row: `${letters.slice(0, LONG_TITLE - 2).join("").trim()}…`, factor: factorOf(scene, deal) });
}

/** Whether the row's name says which contract is played. @param {import("./view.js").Deal} deal */
export const rowSaysContract = (deal) => deal.row === deal.contract && !deal.row_name;

/** @param {Scene} scene */
export function drawContract(scene) {
  const { moment, view, names, preferences } = scene;
  const { contract, declarer, number } = moment.deal;
  /** @param {SVGElement | null} sign @param {string} title @param {import("../../../base/dom.js").Child} detail */
  const heading = (sign, title, detail) =>
    h("div", { class: "heading" }, sign, h("p", null, h("b", { class: title.length > LONG_TITLE && "long" }, title), h("small", null, detail)));
  if (scene.over) return heading(null, t("Game over"), "");
  if (!moment.declared || !contract || declarer === null) {
    const deals = Object.values(view.standing.cells).flat().length;
    const passers = listOf(moment.passed.map((seat) => names[seat]));
    const passes = passers ? t("Passed: {names}", { names: passers }) : t("No contract yet");
    return heading(null, t("Deal {number} of {count}", { number: number + 1, count: deals }), passes);
  }
  const [sign, stake, name] = [contractIcon(contract, preferences.look), briefStake(scene, moment.deal), h("bdi", null, names[declarer])];
  return rowSaysContract(moment.deal) ? heading(sign, stake, name) : heading(sign, contractName(contract, preferences.look), [stake, " · ", name]);
}

/** The contract in the middle of the felt, until its first card is led. @param {Scene} scene */
export function drawDeclaration({ moment: { deal, event }, names, preferences: { look } }) {
  if (event !== "declared" || !deal.contract) return null;
  const words = [h("b", null, contractName(deal.contract, look)), h("bdi", null, names[deal.declarer ?? 0])];
  return h("p", { class: "declaration", "aria-hidden": true, dir: textDirection() }, contractIcon(deal.contract, look), words);
}

/** @param {Scene} scene @param {string} mode */
export function modeName({ preferences }, mode) {
  if (mode === "obenabe") return t("Aces are high");
  if (mode === "undenufe") return t("Sixes are high");
  return t("Trump: {suit}", { suit: suitName(mode, preferences.look) });
}

/** How the trick on the felt is played, if that changes during the deal. @param {Scene} scene */
export function changingMode({ moment: { deal, declared, tricks } }) {
  return declared && new Set(deal.plan).size > 1 ? deal.plan[tricks.length] : undefined;
}

/** In Slalom, Gustav and TUO: how this trick is played, and how the later ones will be. @param {Scene} scene */
export function drawPlan(scene) {
  const mode = changingMode(scene);
  if (!mode || scene.over) return null;
  const { look } = scene.preferences;
  const coming = scene.moment.deal.plan.slice(scene.moment.tricks.length + 1);
  return h(
    "p",
    { class: "plan", "data-mode": mode },
    h("b", { "data-key": mode }, contractIcon(mode, look), h("span", { dir: textDirection() }, modeName(scene, mode))),
    h("span", { class: "coming", "aria-hidden": true }, coming.map((next) => contractIcon(next, look))),
  );
}
