// The review on the screen: the felt, and beside or below it the summary or the deal's moves.

import { button, iconButton, select } from "../../base/ui/controls.js";
import { h } from "../../base/dom.js";
import { drawnOnce, patch } from "../../base/patch.js";
import { t } from "../../i18n/translate.js";
import { failure } from "../choices.js";
import { reviewFelt } from "./felt.js";
import { drawCourse, drawMoveList, drawStepper } from "./moves.js";
import { drawNote } from "./note.js";
import { dealName, drawSummary } from "./summary.js";

/** @typedef {import("./study.js").Study} Study */

/** The summary or one deal, and whose decisions. @param {Study} study */
function choosers(study) {
  const { tab, deal, seat } = study.place;
  /** @type {[number, string][]} */
  const deals = study.deals.map((_, each) => [each, dealName(study, each)]);
  const show = (/** @type {number} */ each) => study.go(each < 0 ? { tab: "summary" } : { tab: "moves", deal: each, move: 0 });
  return [
    select(t("Deal"), [[-1, t("Summary")], ...deals], tab === "moves" ? deal : -1, show),
    select(t("Whose decisions?"), study.seats.map((_, each) => [each, study.nameOf(each)]), seat, (each) => study.go({ seat: each })),
  ];
}

/** @param {Study} study */
function sidePanel(study) {
  const { positions, place } = study;
  const trouble = Boolean(study.failure) && [failure(study.failure), button(t("Try again"), () => study.retry())];
  return h(
    "div",
    { class: "review-side", tabindex: 0, role: "group", "aria-label": t("Review") },
    h("div", { class: "review-trouble" }, trouble),
    h("div", { class: "review-summary stack" }, drawSummary(study)),
    h("div", { class: "review-note", "aria-live": "polite", "aria-atomic": true }, positions && drawNote(study, positions[place.move])),
    h("div", { class: "review-course stack" }, drawCourse(study), positions && drawMoveList(study, positions)),
  );
}

/**
 * Returns the function that draws the review into `page`.
 * @param {HTMLElement} page @param {() => HTMLElement} backLink @param {Study} study @param {any} createScreen
 */
export function createReviewPage(page, backLink, study, createScreen) {
  /** @type {(() => void) | undefined} */
  let showFelt;
  return () => {
    const { tab, deal, move } = study.place;
    const moved = page.dataset.tab !== tab || page.dataset.deal !== String(deal) || page.dataset.move !== String(move);
    Object.assign(page.dataset, { tab, deal, move });
    const toSummary = iconButton("chart", t("Summary"), () => study.go({ tab: "summary" }));
    const stepper = h("nav", { class: "beam review-stepper", "aria-label": t("Moves") }, drawStepper(study));
    patch(
      page,
      h("header", { class: "beam" }, backLink(), h("h1", null, t("Review")), h("div", { class: "review-choosers" }, choosers(study)), toSummary),
      h("main", null, drawnOnce(h("div", { class: "review-felt" })), sidePanel(study), stepper),
    );
    if (moved) page.querySelector(".review-side")?.scrollTo(0, 0);
    showFelt ??= reviewFelt(/** @type {HTMLElement} */ (page.querySelector(".review-felt")), study, createScreen);
    showFelt();
  };
}
