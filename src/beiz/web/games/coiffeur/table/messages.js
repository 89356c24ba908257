// What is going on, in words: for the line above the hand, and for a screen reader.

import { verdictOf } from "../../../table/panels.js";
import { cardName, contractName } from "../../../i18n/names.js";
import { t, tc, tn } from "../../../i18n/translate.js";
import { isMisere } from "../standing.js";
import { changingMode, modeName, rowAndFactor } from "./contract.js";
import { isDeclaring } from "./declaring.js";
import { ownSide, sideNames, sideOf } from "./sides.js";

/** @typedef {import("./view.js").Scene} Scene */

/** @param {Scene} scene @param {import("./view.js").Trick} trick */
export function whoTook({ names }, { winner, why }) {
  const name = names[winner];
  if (why === "trump") return t("Trick to {name}: the highest trump.", { name });
  if (why === "lowest") return t("Trick to {name}: the lowest card of the suit led.", { name });
  return t("Trick to {name}: the highest card of the suit led.", { name });
}

/** What a finished deal brought. @param {Scene} scene @param {import("./view.js").Deal} deal */
export function outcomeOf(scene, deal) {
  const name = sideNames(scene)[sideOf(scene, deal.declarer ?? 0)];
  if (deal.sweep === "match") return t("A match for {name}!", { name });
  if (deal.sweep && !isMisere(deal.contract)) return t("No trick for {name}", { name });
  return tn("{n} point for {name}", "{n} points for {name}", deal.written ?? 0, { name });
}

/** @param {Scene} scene */
export function status(scene) {
  const { moment, names, toAct, legal } = scene;
  if (scene.over) return verdictOf(scene, sideNames(scene), ownSide(scene));
  if (legal.includes(`play ${scene.choices.picked[0]}`) && !scene.sent) return t("Tap the card again to play it.");
  if (moment.taken) return whoTook(scene, moment.taken);
  if (isDeclaring(scene)) {
    if (legal.includes("pass")) return t("Choose a row, or pass.");
    return moment.deal.passed.includes(scene.state.seat ?? -1) ? t("In the barrel: choose a row.") : t("You must choose a row.");
  }
  if (toAct === null) return "";
  if (legal.length) return moment.trick ? t("Your turn.") : t("Your lead.");
  return moment.declared ? t("Waiting for {name}…", { name: names[toAct] }) : t("{name} is choosing…", { name: names[toAct] });
}

/** @param {Scene} scene */
export function describe(scene) {
  const { event, by, deal, trick, taken } = scene.moment;
  const { look } = scene.preferences;
  const said = (/** @type {string} */ what) => t("{name}: {what}", { name: scene.names[by ?? 0], what });
  const mode = changingMode(scene);
  const offsetBetween = mode ? modeName(scene, mode) : "";
  if (scene.over) return status(scene);
  if (event === "dealt") return scene.view.previous ? outcomeOf(scene, scene.view.previous) : "";
  if (event === "passed") return said(tc("said", "Pass"));
  if (event === "declared") return `${said(contractName(deal.contract ?? "", look))}. ${rowAndFactor(scene, deal)}. ${offsetBetween}`;
  if (!trick) return offsetBetween;
  const card = said(cardName(trick.cards[trick.cards.length - 1], look));
  return taken ? `${card}. ${whoTook(scene, taken)}` : card;
}
