// The trick that decided a deal, and whether it was luck or play.

import { button } from "../../base/ui/controls.js";
import { h } from "../../base/dom.js";
import { messageText } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";

/** @typedef {import("./model.js").Review} Review @typedef {import("./model.js").DecidingTrick} DecidingTrick */

/**
 * A button that leads to the trick, once it is known.
 * @param {Review} review @param {number} deal @param {string} [title] Stands before the verdict.
 */
export function drawDecidingTrick(review, deal, title) {
  const decided = review.decidingTrick(deal);
  if (!decided) return null;
  const { trick, move, cause } = decided;
  const number = trick + 1;
  const verdict = cause === "play" ? t("Trick {number} decided the deal, by play.", { number }) : t("Trick {number} decided the deal, by luck.", { number });
  const label = h("span", null, h("b", null, title ? `${title} · ${verdict}` : verdict), h("small", null, story(review, decided).join(" ")));
  const attributes = { kind: "line deciding-trick", "data-cause": cause, "data-key": `deciding ${deal}` };
  return button(label, () => review.go({ tab: "moves", deal, move }), attributes);
}

/** @param {Review} review @param {DecidingTrick} decided */
function story(review, { cause, facts, weak_move: weak }) {
  const told = facts.map((fact) => messageText({ ...fact, params: { ...fact.params, name: review.nameOf(fact.seat) } }));
  if (!weak) return cause === "luck" ? [...told, t("No clear error brought that about.")] : told;
  const [played, best] = [weak.played, weak.best].map((action) => review.coaching.moveName(action, review.rules));
  return [...told, t("{name} could have known better: {best} instead of {played}.", { name: review.nameOf(weak.seat), played, best })];
}
