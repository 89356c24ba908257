// The coach's note on the next move, with buttons to play on from it or to see all choices.

import { api } from "../../base/api.js";
import { button } from "../../base/ui/controls.js";
import { openSheet } from "../../base/ui/dialog.js";
import { h } from "../../base/dom.js";
import { messageText } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";
import { COACH_REQUEST, differ, drawChoices, drawMove, failure, thinking, whoseNote } from "../choices.js";
import { costs, pointsFor, rounded } from "../figures.js";
import { offerPlayOn } from "./play-on.js";

/** @typedef {import("./model.js").Review} Review @typedef {import("./model.js").Decision} Decision */

/** @param {Review} review @param {any} position */
export function drawNote(review, position) {
  const { move, seat } = review.place;
  const action = review.actions()[move];
  if (!action) return result(review);
  const decision = review.decisions()?.find((each) => each.move === move);
  const isOwn = position.to_act === seat;
  const forced = isOwn && position.legal_actions.length === 1;
  const remark = forced ? t("The only move allowed.") : isOwn && !review.decisions() && t("The expert is thinking…");
  return [
    decision ? judged(review, decision) : drawMove(review, action, null, h("bdi", { class: "tag" }, review.nameOf(position.to_act)), remark),
    decision && whoseNote(decision.whose),
    review.hint && review.coaching.noteDetails?.(review.hint, review),
    decision?.hindsight && hindsight(review, decision, decision.hindsight),
  ];
}

/** What can be done at the next move. @param {Review} review @param {any} position */
export function drawOffers(review, position) {
  if (!review.actions()[review.place.move]) return null;
  const forced = position.legal_actions.length === 1;
  return [
    button(t("Play on from here"), () => offerPlayOn(review), { kind: "small", icon: "cards" }),
    button(t("All choices"), () => void openChoices(review, position.to_act), { kind: "small", icon: "bulb", disabled: forced }),
  ];
}

/** @param {Review} review @param {Decision} decision */
function judged(review, decision) {
  const { played, best, mistake } = decision;
  const bestTag = h("span", { class: "tag good" }, t("Best"));
  if (played === best) return drawMove(review, played, decision.points, bestTag, messageText(decision.reason), details(review, played));
  const behind = costs(review.outline.unit, decision);
  const tag = [h("span", { class: ["tag", mistake && "loud"] }, mistake ? t("Mistake") : t("Played")), " ", h("span", { class: "move-cost" }, behind)];
  const fault = differ(decision.reason, decision.best_reason) && messageText(decision.reason);
  return [
    drawMove(review, played, decision.points, tag, fault, details(review, played)),
    drawMove(review, best, decision.best_points, bestTag, messageText(decision.best_reason), details(review, best)),
  ];
}

/** What the mover's hint would have added to an action, once it has arrived. @param {Review} review @param {string} action */
function details(review, action) {
  const choice = review.hint?.choices.find((each) => each.action === action);
  return choice && review.coaching.choiceDetails?.(choice, review.hint, review);
}

/** @param {Review} review @param {Decision} decision @param {import("./model.js").Hindsight} seen */
function hindsight(review, { played }, { basis, best, best_points: most, played_points: made }) {
  const figures = { move: review.coaching.moveName(best, review.rules), most: rounded(most), points: rounded(made ?? 0) };
  function sentence() {
    if (best === played) return t("No other move did clearly better.");
    if (made === null) return t("{move} would have made about {most}.", figures);
    if (basis === "trick") return t("Against the same pairs, {move} would have scored {most} in this trick, not {points}.", figures);
    if (basis === "perfect") return t("With perfect play by all, {move} makes {most}, not {points}.", figures);
    return t("{move} would have made about {most}, not {points}.", figures);
  }
  return h("p", { class: "hindsight" }, h("b", null, t("With open cards")), sentence());
}

/** @param {Review} review */
function result(review) {
  const { deal } = review.place;
  const made = review.deals[deal].points[review.side];
  const club = review.club(deal)?.points[review.side];
  return h(
    "p",
    null,
    h("b", null, pointsFor(review.deals[deal].whose[review.side], made, review.sideName(review.side))),
    club !== undefined && h("small", { class: "below" }, t("With the same cards, Club makes {points} on average.", { points: rounded(club) })),
  );
}

/** The ranking for whoever is to move, from that player's view. @param {Review} review @param {number} mover */
async function openChoices(review, mover) {
  const { deal, move } = review.place;
  /** @type {() => import("../../base/dom.js").Child} */
  let view = thinking;
  const sheet = openSheet(t("Choices for {name}", { name: review.nameOf(mover) }), () => view());
  view = await api("POST", "/api/deals/choices", { record: review.deals[deal].record, move }, COACH_REQUEST).then(
    (hint) => () => drawChoices(review, hint, { picked: review.actions(deal)[move] }),
    (error) => () => failure(error),
  );
  sheet.redraw();
}
