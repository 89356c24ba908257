// The review on the screen: the felt, and beside or below it the summary or the deal's moves.

import { button, iconButton, select } from "../../base/ui/controls.js";
import { h } from "../../base/dom.js";
import { drawnOnce, patch } from "../../base/patch.js";
import { t } from "../../i18n/translate.js";
import { failure } from "../choices.js";
import { drawDecidingTrick } from "./deciding-trick.js";
import { reviewFelt } from "./felt.js";
import { drawDealGraph, drawMoveList, drawStepper } from "./moves.js";
import { drawNote, drawOffers } from "./note.js";
import { dealName, drawSummary } from "./summary.js";

/** @typedef {import("./model.js").Review} Review */

/** The summary or one deal, and whose decisions. @param {Review} review */
function choosers(review) {
  const { tab, deal, seat } = review.place;
  /** @type {[number, string][]} */
  const deals = review.deals.map((_, each) => [each, dealName(review, each)]);
  const show = (/** @type {number} */ each) => review.go(each < 0 ? { tab: "summary" } : { tab: "moves", deal: each, move: 0 });
  return [
    select(t("Deal"), [[-1, t("Summary")], ...deals], tab === "moves" ? deal : -1, show),
    select(t("Whose decisions?"), review.seats.map((_, each) => [each, review.nameOf(each)]), seat, (each) => review.go({ seat: each })),
  ];
}

/** @param {Review} review */
function sidePanel(review) {
  const { positions, place } = review;
  const trouble = Boolean(review.failure) && [failure(review.failure), button(t("Try again"), () => review.retry())];
  return h(
    "div",
    { class: "review-side", tabindex: 0, role: "group", "aria-label": t("Review") },
    h("div", { class: "review-trouble" }, trouble),
    h("div", { class: "review-summary stack" }, drawSummary(review)),
    h("div", { class: "review-note", "aria-live": "polite", "aria-atomic": true }, positions && drawNote(review, positions[place.move])),
    h("div", { class: "review-course stack" }, drawDecidingTrick(review, place.deal), drawDealGraph(review), positions && drawMoveList(review, positions)),
  );
}

/**
 * Returns the function that draws the review into `page`.
 * @param {HTMLElement} page @param {() => HTMLElement} backLink @param {Review} review @param {any} createScreen
 */
export function createReviewPage(page, backLink, review, createScreen) {
  /** @type {(() => void) | undefined} */
  let showFelt;
  return () => {
    const { tab, deal, move } = review.place;
    const moved = page.dataset.tab !== tab || page.dataset.deal !== String(deal) || page.dataset.move !== String(move);
    Object.assign(page.dataset, { tab, deal, move });
    const toSummary = iconButton("chart", t("Summary"), () => review.go({ tab: "summary" }));
    const stepper = h("nav", { class: "beam review-stepper", "aria-label": t("Moves") }, drawStepper(review));
    const offers = h("div", { class: "review-offers" }, review.positions && drawOffers(review, review.positions[move]));
    patch(
      page,
      h("header", { class: "beam" }, backLink(), h("h1", null, t("Review")), h("div", { class: "review-choosers" }, choosers(review)), toSummary),
      h("main", null, drawnOnce(h("div", { class: "review-felt" })), sidePanel(review), offers, stepper),
    );
    if (moved) page.querySelector(".review-side")?.scrollTo(0, 0);
    showFelt ??= reviewFelt(/** @type {HTMLElement} */ (page.querySelector(".review-felt")), review, createScreen);
    showFelt();
  };
}
