// The dialog for noting a trick of a chip game: who bid, who folded, and how it ended.

import { h } from "../../../base/dom.js";
import { button } from "../../../base/ui/controls.js";
import { openSheet } from "../../../base/ui/dialog.js";
import { t } from "../../../i18n/translate.js";
import { warning } from "../../../slate/warnings.js";
import { OPENING_BID, POINTS_A_PLAYER, TRICKS, smallStakes, sum } from "../scoring.js";
import { outcomeNames } from "./texts.js";

/** @typedef {import("../../../slate/model/evening.js").EveningState} EveningState @typedef {import("./model.js").Trick} Trick */

/** @param {{bid_step: number}} rules @param {number} count */
const bidAfter = (rules, count) => OPENING_BID + rules.bid_step * (count - 1);

/** Whoever was skipped between two bids has passed, and that holds for the auction. @param {number} players @param {number[]} bids */
export function passed(players, bids) {
  const skipped = new Set();
  for (let bid = 1; bid < bids.length; bid++) {
    for (let seat = (bids[bid - 1] + 1) % players; seat !== bids[bid]; seat = (seat + 1) % players) skipped.add(seat);
  }
  return skipped;
}

/**
 * Says so if a trick was not opened by the bidder of the one before, as happens when that one is corrected.
 * @param {string[]} names @param {Trick[]} tricks @param {number} trick @param {number} opener
 */
function openerWarning(names, tricks, trick, opener) {
  const due = tricks[trick - 1]?.bids.at(-1) ?? opener;
  const parts = { number: trick + 1, noted: names[opener], due: names[due] };
  return due !== opener && warning(t("Check trick {number}: {noted} is noted as its opener, but {due} had the bid before.", parts));
}

/**
 * A deal's noted tricks, each of which can be corrected.
 * @param {EveningState} state @param {number} deal @param {(after: EveningState) => void} [onWritten]
 */
export function trickButtons(state, deal, onWritten) {
  /** @type {Trick[]} */
  const tricks = state.standing.tricks[deal];
  const buttons = tricks.map(({ bids, outcome }, trick) => {
    const parts = { name: state.sides[bids[bids.length - 1]], bid: bidAfter(state.evening.rules, bids.length), outcome: outcomeNames()[outcome] };
    const text = t("{name} {bid}: {outcome}", parts);
    const correct = () => openTrickDialog(state, deal, trick, onWritten);
    return state.write ? button(text, correct, { kind: "small", "data-key": `trick ${trick}` }) : h("span", { class: "tag" }, text);
  });
  const warnings = tricks.map(({ bids }, trick) => openerWarning(state.names, tricks, trick, bids[0]));
  return buttons.length > 0 && h("div", { class: "trick-chips" }, buttons, warnings);
}

/** @param {EveningState} state @param {number} deal @param {number} trick @param {(after: EveningState) => void} [onWritten] */
export function openTrickDialog(state, deal, trick, onWritten) {
  const { names, labels, evening: { rules, players } } = state;
  /** @type {Trick[]} */
  const tricks = state.standing.tricks[deal];
  const opener = tricks[trick - 1]?.bids.at(-1) ?? tricks[trick]?.bids[0] ?? state.dealer;
  const bids = [...(tricks[trick]?.bids ?? [opener])];
  const folding = new Set(tricks[trick]?.folds);
  const foldedElsewhere = tricks.flatMap((other, index) => (index === trick ? [] : other.folds));
  const mayFold = rules.folding && !(rules.open_last_trick && trick === TRICKS - 1);
  const bidder = () => bids[bids.length - 1];
  const noted = (outcome = "") => ({ bids, folds: [...folding].filter((seat) => seat !== bidder()), outcome });

  /** @param {() => unknown} change */
  const thenRedraw = (change) => () => {
    change();
    sheet.redraw();
  };

  /** The later bids stay. Nobody overbids themselves, so the opener's own next bid becomes the opening. */
  const correctOpener = () => bids.splice(0, bids[1] === opener ? 2 : 1, opener);

  /** @returns {import("../../../base/dom.js").Child} */
  function content() {
    const [out, next] = [passed(players, bids), bidAfter(rules, bids.length + 1)];
    const bidButtons = labels.map((name, seat) => {
      const disabled = seat === bidder() || out.has(seat) || next > POINTS_A_PLAYER * players;
      return button(name, thenRedraw(() => bids.push(seat)), { disabled, "data-key": `bid ${seat}` });
    });
    const foldButtons = labels.map((name, seat) => {
      const attributes = { disabled: seat === bidder() || foldedElsewhere.includes(seat), "aria-pressed": noted().folds.includes(seat) };
      return button(name, thenRedraw(() => folding.delete(seat) || folding.add(seat)), { ...attributes, "data-key": `fold ${seat}` });
    });
    const back = button(t("Take back the bid"), thenRedraw(() => bids.pop()), { kind: "quiet small", icon: "undo", disabled: bids.length < 2 });
    /** @param {string} label @param {HTMLElement[]} buttons @param {HTMLElement} [more] */
    const group = (label, buttons, more) =>
      h("div", { role: "group", "aria-label": label }, h("div", { class: "cluster" }, h("h3", { class: "grow" }, label), more), h("div", { class: "seat-keys" }, buttons));
    const choices = h("div", { class: "stack" }, group(t("Who bids {bid}?", { bid: next }), bidButtons, back), mayFold && group(t("Who folds?"), foldButtons));
    const pot = sum(smallStakes(rules, players, noted()));
    const summary = t("{name} has the bid at {bid}. Small pot: {chips}.", { name: names[bidder()], bid: bidAfter(rules, bids.length), chips: pot });
    const mend = bids[0] !== opener && button(t("{name} opened", { name: names[opener] }), thenRedraw(correctOpener), { kind: "small" });
    const auction = bids.map((seat, count) => h("li", { class: "tag" }, h("bdi", null, labels[seat]), ` ${bidAfter(rules, count + 1)}`));
    return [openerWarning(names, tricks, trick, bids[0]), mend, choices, h("ol", { class: "bare trick-bids" }, auction), h("p", { class: "entry-advice", role: "status" }, summary)];
  }

  const actions = Object.entries(outcomeNames()).map(([outcome, label]) => {
    const write = () => {
      sheet.close();
      const after = state.write?.({ kind: "trick", deal, trick, ...noted(outcome) });
      if (after) onWritten?.(after);
    };
    return button(label, write, { kind: "primary" });
  });
  const sheet = openSheet(t("Trick {number}", { number: trick + 1 }), content, { actions });
}
