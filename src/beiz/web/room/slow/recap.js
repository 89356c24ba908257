// The sheet that tells what has happened since the player last looked. It is made from their own view.

import { h } from "../../base/dom.js";
import { preferences } from "../../base/preferences.js";
import { button } from "../../base/ui/controls.js";
import { openSheet } from "../../base/ui/dialog.js";
import { t, tn } from "../../i18n/translate.js";

/**
 * What a game's screen exports as `story`.
 * @typedef {object} Story
 * @property {(deal: any, view: any) => any[]} momentsOf
 * @property {(scene: any) => string} describe
 * @property {string[]} moves The events of which each stands for one move.
 */

/**
 * The moments from the first unseen move on, and how many moves lie further back than a view shows.
 * @param {Story} story @param {any} state
 */
function unseenMoments({ momentsOf, moves }, { view, own }) {
  const moments = [view.previous, view.deal].flatMap((deal) => (deal ? momentsOf(deal, view) : []));
  const places = [...moments.keys()].filter((place) => moves.includes(moments[place].event)).slice(-own.unseen_moves);
  return { moments: moments.slice(places[0] ?? 0), earlier: own.unseen_moves - places.length };
}

/** @param {import("../context.js").TableContext} context */
function recap({ table, story }) {
  const { state } = table;
  const { moments, earlier } = unseenMoments(story, state);
  const scene = { state, view: state.view, over: false, names: table.seats.map((_, seat) => table.nameOf(seat)), preferences: preferences() };
  /** @param {any} moment */
  function lines(moment) {
    if (moment.event === "cleared") return [];
    const said = story.describe({ ...scene, moment }).replace(/\. $/, "");
    const heading = moment.event === "dealt" && h("li", null, h("strong", null, t("Deal {number}", { number: moment.deal.number + 1 })));
    return [said && h("li", null, said), heading];
  }
  const missed = state.own.unseen_bot_moves;
  return [
    missed > 0 && h("p", null, h("strong", null, tn("A bot made {n} move for you.", "A bot made {n} moves for you.", missed))),
    earlier > 0 && h("p", null, tn("{n} earlier move is in the review.", "{n} earlier moves are in the review.", earlier)),
    h("ol", { class: "bare recap" }, moments.flatMap(lines)),
  ];
}

/** @param {import("../context.js").TableContext} context */
export function openRecap(context) {
  const actions = button(t("To the table"), () => sheet.close(), { kind: "primary" });
  const sheet = openSheet(t("Since you last looked"), recap(context), { actions });
  return sheet;
}
