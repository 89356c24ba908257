// Coiffeur's slate view: the cells with their hints, and the order of declaring. See slate/plugins.js.

import { h, useStyles } from "../../../base/dom.js";
import { preferences } from "../../../base/preferences.js";
import { button } from "../../../base/ui/controls.js";
import { rowTitle, rowTitleIn } from "../../../i18n/names.js";
import { t } from "../../../i18n/translate.js";
import { withErrorToast } from "../../../slate/warnings.js";
import { drawSlate } from "../chalkboard.js";
import { choosers, openRows, scored, uncatchable, undecided } from "../scoring.js";
import { openCutDialog, openResultDialog } from "./dialogs.js";
import { aims, cellText } from "./texts.js";

export { settle } from "./dialogs.js";

/** @typedef {import("../../../slate/model/evening.js").EveningState} EveningState @typedef {import("../scoring.js").Row} Row */

export const ready = useStyles(new URL("view.css", import.meta.url));

/** Buttons of this game's own in the bar under the slate. @type {import("../../../slate/plugins.js").SlateView["tools"]} */
export function tools(state) {
  const playable = state.evening.rules.rows.some((/** @type {Row} */ row) => row.contracts?.length);
  if (!state.server || !playable || state.isOver || state.isEndedEarly || !declaringSeats(state).length) return [];
  const open = withErrorToast(async () => (await import("../coach/adviser.js")).openAdviser(state, declaringSeats(state)));
  return [{ label: t("Adviser"), icon: "bulb", open }];
}

/** @param {EveningState} state */
export function progress({ evening, deals, sides }) {
  const count = evening.rules.rows.length * sides.length;
  return t("Deal {number} of {count}", { number: Math.min(deals + 1, count), count });
}

/** The seats in the order in which they are asked; the last cannot pass. @param {EveningState} state */
export function declaringSeats({ evening, standing, sides, dealer }) {
  const canDeclare = evening.names.map((_, seat) => openRows(evening.rules, standing, seat % sides.length).length > 0);
  return choosers(dealer, canDeclare);
}

/** @param {EveningState} state */
function declaringOrder(state) {
  const { labels, evening: { players } } = state;
  const order = declaringSeats(state);
  const forehand = (state.dealer + 1) % players;
  /** @param {number} seat @param {string} role @param {string} [kind] */
  const step = (seat, role, kind) => h("li", { class: kind }, h("bdi", null, labels[seat]), h("small", null, role));
  const steps = order.map((seat, place) => {
    if (place < order.length - 1) return step(seat, seat === forehand ? t("forehand") : t("may pass"));
    if (seat !== forehand) return step(seat, t("cannot pass"), "must");
    return place === 0 ? step(seat, t("forehand, cannot pass"), "must") : step(seat, t("in the barrel"), "barrel");
  });
  const skipped = !order.includes(forehand) && step(forehand, t("forehand, no row"), "skipped");
  return order.length > 0 && h("ol", { class: "bare declaring-order", "aria-label": t("Order of declaring") }, skipped, steps);
}

/** @param {EveningState} state */
export function prompt(state) {
  const { evening, standing, sides, write } = state;
  const leader = uncatchable(evening.rules, standing);
  const ties = undecided(evening.rules, standing).map((row) => {
    const text = t("Tie in {row}: who won the cut?", { row: rowTitleIn(evening.rules, row) });
    return write ? button(text, () => openCutDialog(state, row), { kind: "primary small" }) : h("p", null, text);
  });
  if (state.isEndedEarly) return [h("p", null, t("The game has ended. The winner is named after the cut.")), ties];
  const decided = leader !== null && h("p", { class: "slate-decided" }, t("{name} can no longer be caught.", { name: sides[leader] }));
  const howTo = write && state.deals === 0 && h("small", null, t("After each deal, tap the declarer's cell."));
  return [declaringOrder(state), ties, decided, howTo];
}

/** @param {EveningState} state */
export function board(state) {
  const { evening: { rules }, standing, sides, write } = state;
  const aimsOf = state.isOver || state.isEndedEarly || state.forPrint ? () => [] : aims(state);
  /** @param {string} id @param {number} side @param {Node[]} chalked */
  function cell(id, side, chalked) {
    const row = rules.rows.find((/** @type {Row} */ each) => each.id === id);
    const isOpen = standing.cells[id][side] === null;
    const hints = isOpen ? aimsOf(row, side).map((aim) => h("span", { class: ["aim", aim.kind] }, aim.short, " ")) : [];
    const content = isOpen ? hints : chalked;
    if (!write) return h("span", { class: ["slate-cell", isOpen && "open"] }, content);
    const place = h("span", { class: "unseen" }, t("{row}, {name}", { row: rowTitle(row), name: sides[side] }), " ");
    const onclick = () => openResultDialog(state, row, side);
    return h("button", { type: "button", class: ["slate-cell", isOpen && "open"], "data-key": `${id} ${side}`, onclick }, place, content);
  }
  // The cell written last stands out: it answers "did I write that one?"
  const latest = state.toUndo?.kind === "cell" && !state.isOver && !state.forPrint ? state.toUndo : null;
  const current = latest && { row: latest.row, side: latest.side };
  const slate = drawSlate({ rules, standing: scored(rules, standing), names: state.headings, look: preferences().look, cell, current });
  const columns = { 2: "two-columns", 4: "four-columns" }[sides.length];
  return h("div", { class: ["chalkboard slate-board", columns], tabindex: 0 }, slate);
}

/** @param {EveningState} state @param {import("./model.js").Cell | import("./model.js").Cut} entry */
export function describe({ evening, sides }, entry) {
  const row = rowTitleIn(evening.rules, entry.row);
  if (entry.kind === "cut") return t("The cut in {row}", { row });
  return t("{row}, {name}: {result}", { row, name: sides[entry.side], result: cellText(entry) });
}
