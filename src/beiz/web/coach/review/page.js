// The review on the screen: the felt, and beside or below it the summary or the deal's moves.

import { button, select } from "../../base/ui/controls.js";
import { fill, h } from "../../base/dom.js";
import { part } from "../../room/part.js";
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

/**
 * Fills `page`, and returns the function that brings it up to date.
 * @param {HTMLElement} page @param {HTMLElement} back @param {Study} study @param {any} createScreen
 */
export function openStudy(page, back, study, createScreen) {
  const [bar, trouble, felt] = ["review-choosers", "review-trouble", "review-felt"].map((name) => h("div", { class: name }));
  const [summary, course] = ["review-summary", "review-course"].map((name) => h("div", { class: [name, "stack"] }));
  const note = h("div", { class: "review-note", "aria-live": "polite" });
  const side = h("div", { class: "review-side", tabindex: 0, role: "group", "aria-label": t("Review") }, trouble, summary, note, course);
  const stepper = h("nav", { class: "beam review-stepper", "aria-label": t("Moves") });
  const toSummary = button(null, () => study.go({ tab: "summary" }), { kind: "quiet round", icon: "chart", "aria-label": t("Summary"), title: t("Summary") });
  fill(page, h("header", { class: "beam" }, back, h("h1", null, t("Review")), bar, toSummary), h("main", null, felt, side, stepper));

  const { deals } = study;
  const found = () => deals.map((_, deal) => [Boolean(study.decisions(deal)), Boolean(study.club(deal))]);
  const here = () => [study.place, Boolean(study.positions), found()[study.place.deal]];
  const parts = [
    reviewFelt(felt, study, createScreen),
    part(bar, () => ({ ...study.place, move: 0 }), () => choosers(study)),
    part(trouble, () => Boolean(study.failure), () => Boolean(study.failure) && [failure(study.failure), button(t("Try again"), () => study.retry())]),
    part(summary, () => [study.place.seat, found()], () => drawSummary(study)),
    part(note, here, () => study.positions && drawNote(study, study.positions[study.place.move])),
    part(course, here, () => [drawCourse(study), study.positions && drawMoveList(study, study.positions)]),
    part(stepper, () => [study.place, study.mistakes.length], () => drawStepper(study)),
  ];
  return () => {
    const { tab, deal, move } = study.place;
    const moved = page.dataset.tab !== tab || page.dataset.deal !== String(deal) || page.dataset.move !== String(move);
    if (moved) side.scrollTo(0, 0);
    Object.assign(page.dataset, { tab, deal, move });
    for (const update of parts) update();
  };
}
