// The coach's note on the next move, with buttons to play on from it or to see all choices.

import { api } from "../../base/api.js";
import { button } from "../../base/ui/controls.js";
import { openSheet } from "../../base/ui/dialog.js";
import { h } from "../../base/dom.js";
import { say } from "../../i18n/names.js";
import { t, tn } from "../../i18n/translate.js";
import { THINKING, drawChoices, drawMove, failure, thinking } from "../choices.js";
import { costs, rounded } from "../figures.js";
import { offerPlayOn } from "./play-on.js";

/** @typedef {import("./study.js").Study} Study @typedef {import("./study.js").Decision} Decision */

/** @param {Study} study @param {any} position */
export function drawNote(study, position) {
  const { move, seat } = study.place;
  const action = study.actions()[move];
  if (!action) return result(study);
  const decision = study.decisions()?.find((each) => each.move === move);
  const isOwn = position.to_act === seat;
  const forced = isOwn && position.legal_actions.length === 1;
  const remark = forced ? t("The only move allowed.") : isOwn && !study.decisions() && t("The expert is thinking…");
  return [
    decision ? judged(study, decision) : drawMove(study, action, null, h("bdi", { class: "tag" }, study.nameOf(position.to_act)), remark),
    decision?.hindsight && hindsight(study, decision, decision.hindsight),
    h(
      "div",
      { class: "cluster" },
      button(t("Play on from here"), () => offerPlayOn(study), { kind: "small", icon: "cards" }),
      !forced && button(t("All choices"), () => void openChoices(study, position.to_act), { kind: "small", icon: "bulb" }),
    ),
  ];
}

/** @param {Study} study @param {Decision} decision */
function judged(study, decision) {
  const { played, best, mistake } = decision;
  const bestTag = h("span", { class: "tag good" }, t("Best"));
  if (played === best) return drawMove(study, played, decision.points, bestTag, say(decision.reason));
  const behind = costs(study.outline.unit, decision);
  const tag = [h("span", { class: ["tag", mistake && "loud"] }, mistake ? t("Mistake") : t("Played")), " ", h("span", { class: "move-cost" }, behind)];
  return [drawMove(study, played, decision.points, tag), drawMove(study, best, decision.best_points, bestTag, say(decision.best_reason))];
}

/** @param {Study} study @param {Decision} decision @param {import("./study.js").Hindsight} seen */
function hindsight(study, { played }, { basis, best, best_points: most, played_points: made }) {
  const figures = { move: study.coaching.moveName(best, study.rules), most: rounded(most), points: rounded(made ?? 0) };
  function sentence() {
    if (best === played) return t("No other move did clearly better.");
    if (made === null) return t("{move} would have made about {most}.", figures);
    if (basis === "trick") return t("Against the same pairs, {move} would have scored {most} in this trick, not {points}.", figures);
    if (basis === "perfect") return t("With perfect play by all, {move} makes {most}, not {points}.", figures);
    return t("{move} would have made about {most}, not {points}.", figures);
  }
  return h("p", { class: "hindsight" }, h("b", null, t("With open cards")), sentence());
}

/** @param {Study} study */
function result(study) {
  const { deal } = study.place;
  const made = study.deals[deal].points[study.side];
  const club = study.club(deal)?.points[study.side];
  return h(
    "p",
    null,
    h("b", null, tn("{n} point for {name}", "{n} points for {name}", made, { name: study.sideName(study.side) })),
    club !== undefined && h("small", { class: "below" }, t("With the same cards, Club makes {points} on average.", { points: rounded(club) })),
  );
}

/** The ranking for whoever is to move, from that player's view. @param {Study} study @param {number} mover */
async function openChoices(study, mover) {
  const { deal, move } = study.place;
  /** @type {() => import("../../base/dom.js").Child} */
  let view = thinking;
  const sheet = openSheet(t("Choices for {name}", { name: study.nameOf(mover) }), () => view());
  view = await api("POST", "/api/deals/choices", { record: study.deals[deal].record, move }, THINKING).then(
    (hint) => () => drawChoices(study, hint),
    (error) => () => failure(error),
  );
  sheet.redraw();
}
