// The list of evenings, with buttons to start one, and to back up, restore, import and export.

import { download, isInstalled } from "../../base/device.js";
import { h } from "../../base/dom.js";
import { chooseFile } from "../../base/file-picker.js";
import { button, iconButton, iconLink } from "../../base/ui/controls.js";
import { askText, openSheet } from "../../base/ui/dialog.js";
import { toast } from "../../base/ui/notices.js";
import { openPreferences } from "../../base/ui/preferences-dialog.js";
import { t, tn } from "../../i18n/translate.js";
import { gameOf, games, site } from "../plugins.js";
import { dateOf, readOnlyState } from "../model/evening.js";
import { offlineNotice } from "../offline.js";
import { fileName } from "../spreadsheets/export.js";
import { importSheet } from "../spreadsheets/import.js";
import { openOnlineGames } from "../spreadsheets/online-games.js";
import { readBackup, writeBackup } from "../storage/backup.js";
import { mergeEvenings } from "../storage/merge.js";
import { isConnected } from "../storage/socket.js";
import { allEvenings, isFollowed } from "../storage/store.js";
import { sendAll } from "../storage/sync.js";
import { unsavedNotice, warning, withErrorToast } from "../warnings.js";
import { openNewEvening } from "./new-evening.js";
import { inUnit, openTotals } from "./totals.js";

/** @typedef {import("../storage/store.js").StoredEvening} StoredEvening */

const SHOWN_AT_FIRST = 5;
const LINES_SHOWN = 10;
const MAX_LINK_LENGTH = 50_000;

/** @param {StoredEvening} stored */
function eveningLink(stored) {
  const state = readOnlyState(stored.evening);
  const { rules, view } = gameOf(stored.evening);
  const following = isConnected(stored.id) ? t("Following") : !state.isOver && t("Not connected");
  const progress = !state.isOver && view.progress(state);
  const about = [rules.title(), dateOf(stored.evening), progress, isFollowed(stored) && following, stored.evening.aside && t("Differing copy")];
  const sides = state.sides.map((name, side) =>
    h("span", { class: state.winners.includes(side) && "won" }, h("bdi", null, name), " ", h("b", { dir: "ltr" }, inUnit(state.unit, state.totals[side]))),
  );
  const link = h(
    "a",
    { class: "chalkboard slate-evening", href: `#evening=${stored.id}`, "data-key": stored.id },
    h("small", null, about.filter(Boolean).join(" · ")),
    h("span", null, sides),
  );
  return h("li", { "data-key": `evening ${stored.id}` }, link);
}

/** The earlier evenings are drawn only when asked for, since each must be replayed. */
let showsEarlier = false;

/** @param {StoredEvening[]} stored @param {() => void} redraw */
function eveningList(stored, redraw) {
  const list = (/** @type {StoredEvening[]} */ some) => h("ul", { class: "bare stack" }, some.map(eveningLink));
  const earlier = stored.slice(SHOWN_AT_FIRST);
  /** @param {{currentTarget: HTMLDetailsElement}} event */
  function ontoggle({ currentTarget }) {
    showsEarlier = currentTarget.open;
    redraw();
  }
  const summary = h("summary", null, tn("{n} earlier evening", "{n} earlier evenings", earlier.length));
  return [
    list(stored.slice(0, SHOWN_AT_FIRST)),
    earlier.length > 0 && h("details", { open: showsEarlier, ontoggle }, summary, showsEarlier && list(earlier)),
  ];
}

function backUp() {
  const evenings = allEvenings().stored.map(({ evening }) => evening);
  download(fileName("evenings", Date.now(), "json"), writeBackup(evenings));
}

/** @param {File} file */
async function restore(file) {
  const { evenings, faults } = await readBackup(file);
  const { changed, setAside, renames } = mergeEvenings(evenings);
  sendAll();
  const restored = tn("Restored {n} evening.", "Restored {n} evenings.", changed);
  if (!faults.length && !setAside && !renames.length) return toast(changed ? restored : t("Everything in this backup is here already."));
  const lost = faults.length > 0 && tn("{n} evening could not be read.", "{n} evenings could not be read.", faults.length);
  openSheet(t("Restore a backup"), [
    h("p", null, restored, " ", lost),
    renames.slice(0, LINES_SHOWN).map(([old, name]) => h("p", null, t("{old} is now called {name}.", { old, name }))),
    setAside > 0 && warning(t("Where two copies of an evening differ, both are kept, and only one counts. Open the copy to choose.")),
    faults.slice(0, LINES_SHOWN).map(warning),
  ]);
}

/** @param {string} label @param {string} accept @param {(file: File) => unknown} use */
const fileButton = (label, accept, use) =>
  button(label, () => chooseFile(accept, (file) => withErrorToast(() => use(file))()), { kind: "line", icon: "upload" });

/** An iPhone opens every link in Safari, whose evenings are not those of the app on its home screen. */
async function pasteLink() {
  const link = await askText(t("Open a link"), t("Paste a link to a slate or to house rules"), { limit: MAX_LINK_LENGTH });
  if (link === null) return;
  const fragment = /#(follow|rules|table)=\S+/.exec(link);
  if (!fragment) throw new Error(t("This is no link to a slate or to house rules."));
  location.hash = fragment[0];
}

/** @param {boolean} hasEvenings */
function filePanel(hasEvenings) {
  const backUpLabel = h("span", null, t("Back up all evenings"), h("small", null, t("They are only on this device, and a browser may clear them.")));
  return h(
    "section",
    { class: "panel" },
    hasEvenings && button(t("Players and totals"), openTotals, { kind: "line", icon: "chart" }),
    hasEvenings && button(backUpLabel, backUp, { kind: "line", icon: "download" }),
    fileButton(t("Restore a backup"), ".json,application/json", restore),
    isInstalled() && button(t("Open a link"), withErrorToast(pasteLink), { kind: "line", icon: "link" }),
    site.server && fileButton(t("Import a sheet (CSV, Excel)"), ".csv,.tsv,.txt,.xlsx", importSheet),
    site.server && button(t("Export an online game"), withErrorToast(openOnlineGames), { kind: "line", icon: "download" }),
  );
}

/** @param {() => void} redraw */
export function drawList(redraw) {
  const { stored, unreadable } = allEvenings();
  const starters = [...games].map(([game, { rules }]) => button(rules.title(), () => openNewEvening(game), { kind: "primary", icon: "plus" }));
  const home = iconLink("home", t("Card room"), "../");
  const preferences = iconButton("settings", t("Preferences"), () => openPreferences({ playing: false }));
  return [
    h("header", { class: "beam slate-front" }, site.server && home, h("h1", { class: "grow" }, t("Slate")), preferences),
    h(
      "main",
      { class: "slate-list stack" },
      unsavedNotice(),
      unreadable > 0 &&
        warning(tn("{n} evening is damaged or from a newer release, and is left as it is.", "{n} evenings are damaged or from a newer release, and are left as they are.", unreadable)),
      h("h2", null, t("Keep the score with real cards")),
      h("div", { class: "slate-pair slate-starters" }, starters),
      offlineNotice(),
      stored.length > 0 && [h("h2", null, t("Evenings")), eveningList(stored, redraw)].flat(),
      filePanel(stored.length > 0),
    ),
  ];
}
