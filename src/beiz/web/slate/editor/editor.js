// One evening on the screen: the slate, what is to be done now, and the keeper's tools under the thumb.

import { button, iconButton } from "../../base/ui/controls.js";
import { openSheet } from "../../base/ui/dialog.js";
import { h } from "../../base/dom.js";
import { announce, toast } from "../../base/ui/notices.js";
import { t, tn } from "../../i18n/translate.js";
import { add, change, find, isFollowed } from "../storage/store.js";
import { ending } from "./result.js";
import { MOST_ENTRIES, describe, newEvening, readingDesk } from "../model/evening.js";
import { gameOf, site } from "../games.js";
import { send, waiting } from "../storage/sync.js";
import { openMenu } from "./menu.js";
import { explained, unsavedNotice } from "../warnings.js";
import { shortNames } from "../model/players.js";
import { openSharing } from "./sharing.js";

/**
 * @typedef {import("../model/evening.js").Entry} Entry
 * @typedef {import("../storage/store.js").Kept} Kept
 * @typedef {object} Tools
 * @property {import("../model/evening.js").Evening} evening
 * @property {string[]} names By seat, as the screen has room for them.
 * @property {string[]} sides A name for each column.
 * @property {((entry: Entry) => Desk | null) | null} write Null for a follower. Returns the desk as it then is.
 * @property {boolean} server Whether a card room serves this page.
 * @property {boolean} [onPaper]
 * @typedef {ReturnType<typeof import("../model/evening.js").replay> & Tools} Desk All that a game's keeper gets.
 */

/** @param {Kept} kept @returns {Desk} */
export const deskOf = (kept) => ({
  ...readingDesk(kept.evening, shortNames(kept.evening.names)),
  write: isFollowed(kept) ? null : (entry) => write(kept.id, entry),
});

/** @param {string} id @param {Entry} entry */
function write(id, entry) {
  const kept = find(id);
  if (!kept || isFollowed(kept)) {
    toast(t("Another device writes this slate now."));
    return null;
  }
  if (kept.evening.entries.length >= MOST_ENTRIES) {
    toast(t("An evening holds at most {limit} entries.", { limit: MOST_ENTRIES }));
    return null;
  }
  const evening = { ...kept.evening, entries: [...kept.evening.entries, entry] };
  change(id, () => ({ evening }));
  void send(id);
  const [before, after] = [deskOf(kept), deskOf({ ...kept, evening })];
  if (entry.kind === "undo") toast(t("Undone: {entry}", { entry: before.toUndo ? describe(before, before.toUndo) : "" }));
  else if (after.toUndo) announce(describe(after, after.toUndo));
  return after;
}

/** @param {Desk} desk */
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

/** @param {Desk} desk */
function dealerButton(desk) {
  const text = t("{name} deals", { name: desk.names[desk.dealer] });
  if (!desk.write) return h("span", { class: "slate-dealer" }, text);
  return button(h("span", null, text), () => chooseDealer(desk), { kind: "quiet slate-dealer", icon: "edit", "data-key": "dealer" });
}

/** @param {Kept} kept @param {boolean} connected */
function sharingLabel(kept, connected) {
  if (!kept.live) return t("Share");
  // A socket can look open long after the signal has gone.
  if (waiting(kept) > 0) return tn("{n} to send", "{n} to send", waiting(kept));
  if (!connected) return t("Not connected");
  return isFollowed(kept) ? t("Following") : t("Live");
}

/** @param {Kept} kept @param {Desk} desk @param {boolean} connected */
function toolbar(kept, desk, connected) {
  const undo = () => desk.write?.({ kind: "undo" });
  const tools = gameOf(desk.evening).keeper.tools(desk);
  const again = () => (location.hash = `evening=${add(newEvening(desk.evening, desk.evening.names, desk.dealer))}`);
  /** @param {import("../games.js").Tool} tool */
  const toolButton = ({ label, icon, open, primary }) =>
    button(label, explained(open), { kind: primary ? "primary" : "quiet", icon, "data-key": icon });
  return h(
    "nav",
    { class: "slate-tools", "aria-label": t("Tools") },
    desk.write && button(t("Undo"), undo, { kind: "quiet", icon: "undo", disabled: !desk.toUndo }),
    site.server && toolButton({ label: sharingLabel(kept, connected), icon: "share", open: () => openSharing(kept) }),
    tools.map(toolButton),
    desk.isOver && desk.write && toolButton({ label: t("Play again"), icon: "again", open: again, primary: true }),
    toolButton({ label: t("More"), icon: "menu", open: () => openMenu(kept, desk) }),
  );
}

/** @param {Kept} kept @param {Desk} desk @param {boolean} connected */
export function drawDesk(kept, desk, connected) {
  const { keeper, rules } = gameOf(desk.evening);
  const home = iconButton("back", t("All evenings"), () => (location.hash = ""));
  const title = h("h1", { class: "grow" }, desk.isOver ? rules.title() : keeper.progress(desk));
  const news = desk.isOver ? ending(desk) : h("div", { class: "slate-prompt" }, keeper.prompt(desk));
  return [
    h("header", { class: "beam" }, home, title, !desk.isOver && dealerButton(desk)),
    h("main", { class: "slate-desk" }, h("div", { class: "slate-news" }, unsavedNotice(), news), keeper.board(desk)),
    toolbar(kept, desk, connected),
  ];
}
