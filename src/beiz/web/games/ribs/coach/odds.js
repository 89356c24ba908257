// The odds of a move, its share of the expert's mix, and the likeliest ribs. See coach/plugins.js.

import { h, useStyles } from "../../../base/dom.js";
import { percent } from "../../../coach/figures.js";
import { t } from "../../../i18n/translate.js";

/**
 * As docs/http.md describes them.
 * @typedef {{action: string, odds: Record<string, number> | null, share: number | null}} Choice
 * @typedef {{choices: Choice[], likeliest_ribs: Record<string, number>}} Hint
 * @typedef {import("../../../coach/choices.js").Setting} Setting
 */

void useStyles(new URL("odds.css", import.meta.url));

/** The mix is not known more exactly. */
const SHARE_STEP = 0.05;

/** @param {number} share */
const roughly = (share) => percent(Math.round(share / SHARE_STEP) * SHARE_STEP);

/** In the order of the sentence beside it. @param {Record<string, number>} odds @param {string[]} names */
const bar = (odds, names) =>
  h("span", { class: "odds-bar", "aria-hidden": true }, names.map((name) => odds[name] > 0 && h("span", { "data-odds": name, style: { "flex-grow": String(odds[name]) } })));

/** @param {string} verb @param {Record<string, number>} odds */
function drawOdds(verb, odds) {
  const shown = Object.fromEntries(Object.entries(odds).map(([name, chance]) => [name, percent(chance)]));
  const outcomes = bar(odds, ["made", "fails", "cracked"]);
  if (verb === "ribs") return [outcomes, t("Made {made}, fails {fails}, cracked {cracked}.", shown)];
  if (verb === "bid") {
    return [t("Chance that nobody outbids it: {stands}.", shown), outcomes, t("If it stands: made {made}, fails {fails}, cracked {cracked}.", shown)];
  }
  const made = t("Chance that the bid is made: {made}.", shown);
  if (verb === "fold") return made;
  return [bar(odds, ["safe", "beaten", "cracks", "lost"]), t("Safe {safe}, beaten {beaten}, cracks {cracks}, lost to a crack {lost}.", shown), " ", made];
}

/** @param {Choice} choice */
export const choiceDetails = ({ action, odds, share }) => [
  odds && h("span", { class: "odds" }, drawOdds(action.split(" ")[0], odds)),
  share !== null && h("span", { class: "mix-share" }, t("In the expert's mix: about {share}.", { share: roughly(share) })),
];

/** @param {Hint} hint @param {Setting} setting */
export const hintDetails = (hint, setting) => [likeliestRibs(hint, setting), mixOf(hint).length > 0 && mixNote()];

/** A review's note shows two moves at most, so it lists the whole mix. @param {Hint} hint @param {Setting} setting */
export function noteDetails(hint, setting) {
  const mix = mixOf(hint).map(({ action, share }) => chip(setting, action, roughly(Number(share))));
  return [likeliestRibs(hint, setting), mix.length > 0 && [row("mix", t("The expert's mix"), mix), mixNote()]];
}

/** @param {Hint} hint */
const mixOf = ({ choices }) => choices.filter(({ share }) => share).sort((one, other) => Number(other.share) - Number(one.share));

const mixNote = () => h("small", { class: "mix-note" }, t("Good play mixes here, to be hard to read. No move of the mix is a mistake."));

/** @param {Hint} hint @param {Setting} setting */
function likeliestRibs(hint, setting) {
  const pairs = Object.entries(hint.likeliest_ribs).map(([pair, chance]) => chip(setting, `play ${pair}`, percent(chance)));
  return pairs.length > 0 && row("likeliest-ribs", t("The likeliest ribs"), pairs);
}

/** @param {string} kind @param {string} title @param {HTMLElement[]} chips */
const row = (kind, title, chips) => h("div", { class: ["odds-row", kind] }, h("b", null, title), h("ul", { class: "bare" }, chips));

/** A move and a figure. A face-up pair needs no words. @param {Setting} setting @param {string} action @param {string} figure */
function chip({ coaching, rules }, action, figure) {
  const name = coaching.moveName(action, rules);
  const isPictured = /^(play|ribs) /.test(action);
  const move = isPictured ? h("span", { class: "move-picture", role: "img", "aria-label": name }, coaching.movePicture(action, rules)) : name;
  return h("li", null, move, h("b", null, figure));
}
