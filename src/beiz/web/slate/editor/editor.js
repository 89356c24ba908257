// The screen of one evening: a status line, the scores, and a toolbar.

import { h } from "../../base/dom.js";
import { button, iconButton } from "../../base/ui/controls.js";
import { openSheet } from "../../base/ui/dialog.js";
import { announce, toast } from "../../base/ui/notices.js";
import { t, tn } from "../../i18n/translate.js";
import { clubTableNotice, clubTables } from "../club-tables/reporting.js";
import { gameOf, site } from "../plugins.js";
import { MAX_ENTRIES, describe, newEvening, readOnlyState } from "../model/evening.js";
import { shortNames } from "../model/labels.js";
import { preferCopy, separateCopy } from "../storage/merge.js";
import { addEvening, findEvening, isFollowed, otherCopies, updateEvening } from "../storage/store.js";
import { send, shareNext, unsentCount } from "../storage/sync.js";
import { unsavedNotice, warning, withErrorToast } from "../warnings.js";
import { openMenu } from "./menu.js";
import { drawResult } from "./result.js";
import { openSharing } from "./sharing.js";

/**
 * @typedef {import("../model/evening.js").Entry} Entry
 * @typedef {import("../model/evening.js").EveningState} EveningState
 * @typedef {import("../storage/store.js").StoredEvening} StoredEvening
 */

/** @param {StoredEvening} stored @returns {EveningState} */
export const stateOf = (stored) => ({
  ...readOnlyState(stored.evening, shortNames(stored.evening.names)),
  write: isFollowed(stored) ? null : (entry) => write(stored.id, entry),
});

/** @param {string} id @param {Entry} entry */
function write(id, entry) {
  const stored = findEvening(id);
  if (!stored || isFollowed(stored)) {
    toast(t("Another device writes this slate now."));
    return null;
  }
  if (stored.evening.entries.length >= MAX_ENTRIES) {
    toast(t("An evening holds at most {limit} entries.", { limit: MAX_ENTRIES }));
    return null;
  }
  const evening = { ...stored.evening, entries: [...stored.evening.entries, entry] };
  updateEvening(id, () => ({ evening }));
  void send(id);
  const [before, after] = [stateOf(stored), stateOf({ ...stored, evening })];
  if (entry.kind === "undo") toast(t("Undone: {entry}", { entry: before.toUndo ? describe(before, before.toUndo) : "" }));
  else if (after.toUndo) announce(describe(after, after.toUndo));
  return after;
}

/** @param {EveningState} state */
function chooseDealer({ evening, dealer, write }) {
  const choices = evening.names.map((name, seat) => {
    const choose = () => {
      sheet.close();
      if (seat !== dealer) write?.({ kind: "dealer", seat });
    };
    return button(name, choose, { kind: seat === dealer ? "primary" : "" });
  });
  const sheet = openSheet(t("Who deals now?"), h("div", { class: "slate-choices" }, choices));
}

/** @param {EveningState} state */
function dealerButton(state) {
  const text = t("{name} deals", { name: state.labels[state.dealer] });
  if (!state.write) return h("span", { class: "slate-dealer" }, text);
  return button(h("span", null, text), () => chooseDealer(state), { kind: "quiet slate-dealer", icon: "edit", "data-key": "dealer" });
}

/** @param {StoredEvening} stored @param {boolean} connected */
function sharingLabel(stored, connected) {
  if (!stored.live) return t("Share");
  // A socket can look open long after the signal has gone.
  if (unsentCount(stored) > 0) return tn("{n} to send", "{n} to send", unsentCount(stored));
  if (!connected) return t("Not connected");
  return isFollowed(stored) ? t("Following") : t("Live");
}

/** @param {StoredEvening} stored @param {EveningState} state */
function playAgain({ id }, { evening, dealer }) {
  const nextId = addEvening(newEvening(evening, evening.names, dealer));
  shareNext(id, nextId);
  location.hash = `evening=${nextId}`;
}

/** @param {StoredEvening} stored */
function copyNotice(stored) {
  if (!stored.evening.aside || !otherCopies(stored).length) return null;
  const prefer = button(t("Count this copy"), () => preferCopy(stored), { kind: "small" });
  const separate = button(t("It is another game"), () => separateCopy(stored), { kind: "small" });
  return [warning(t("This copy differs from another of the same evening. Only one counts in the totals.")), h("div", { class: "slate-pair" }, prefer, separate)];
}

/** @param {StoredEvening} stored @param {EveningState} state @param {boolean} connected */
function toolbar(stored, state, connected) {
  const undo = () => state.write?.({ kind: "undo" });
  const tools = gameOf(state.evening).view.tools(state);
  const again = () => playAgain(stored, state);
  const resume = () => state.write?.({ kind: "resume" });
  /** @param {import("../plugins.js").Tool} tool */
  const toolButton = ({ label, icon, open, primary }) =>
    button(label, withErrorToast(open), { kind: primary ? "primary" : "quiet", icon, "data-key": icon });
  return h(
    "nav",
    { class: "slate-tools", "aria-label": t("Tools") },
    state.write && button(t("Undo"), undo, { kind: "quiet", icon: "undo", disabled: !state.toUndo }),
    site.server && toolButton({ label: sharingLabel(stored, connected), icon: "share", open: () => openSharing(stored) }),
    tools.map(toolButton),
    state.isEndedEarly && state.write && toolButton({ label: t("Resume the game"), icon: "next", open: resume }),
    state.isOver && state.write && !clubTables()[stored.id] && toolButton({ label: t("Play again"), icon: "again", open: again, primary: true }),
    toolButton({ label: t("More"), icon: "menu", open: () => openMenu(stored, state) }),
  );
}

/** @param {StoredEvening} stored @param {EveningState} state @param {boolean} connected */
export function drawEditor(stored, state, connected) {
  const { view, rules } = gameOf(state.evening);
  const home = iconButton("back", t("All evenings"), () => (location.hash = ""));
  const isPlaying = !state.isOver && !state.isEndedEarly;
  const title = h("h1", { class: "grow" }, isPlaying ? view.progress(state) : rules.title());
  const news = state.isOver ? drawResult(state) : h("div", { class: "slate-prompt" }, view.prompt(state));
  return [
    h("header", { class: "beam" }, home, title, isPlaying && dealerButton(state)),
    h("main", { class: "slate-editor" }, h("div", { class: "slate-status" }, unsavedNotice(), copyNotice(stored), clubTableNotice(stored.id, state), news), view.board(state)),
    toolbar(stored, state, connected),
  ];
}
