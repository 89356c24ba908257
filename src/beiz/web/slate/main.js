// The slate page. The fragment of its address says what it shows:
// #evening=ID, #follow=ID[&take=CODE], #table=… from a club's card, #rules=…, or else the list of evenings.

import { stayAwake } from "../base/device.js";
import { h } from "../base/dom.js";
import { startPage } from "../base/page.js";
import { patch } from "../base/patch.js";
import { confirmFirst } from "../base/ui/dialog.js";
import { t } from "../i18n/translate.js";
import { linkedRules } from "../rules/links.js";
import { openClubTable } from "./club-tables/opening.js";
import { reportAll } from "./club-tables/reporting.js";
import { drawEditor, stateOf } from "./editor/editor.js";
import { printout, setPrintout } from "./editor/print.js";
import { gameOf, games, loadGames } from "./plugins.js";
import { drawList } from "./list/list.js";
import { openNewEvening } from "./list/new-evening.js";
import { readOnlyState } from "./model/evening.js";
import { readChoice } from "./model/validation.js";
import { registerServiceWorker } from "./offline.js";
import { follow, takeOver } from "./storage/following.js";
import { isConnected, watchOnly } from "./storage/socket.js";
import { allEvenings, findEvening, isFollowed, onChange } from "./storage/store.js";
import { sendAll } from "./storage/sync.js";
import { withErrorToast } from "./warnings.js";

/** Each needs a connection, and a table's phones share one address at the server. */
const WATCHED_IN_LIST = 3;

const root = h("div", { class: "slate-page" });
const hashParams = () => new URLSearchParams(location.hash.slice(1));
const scroller = () => root.querySelector(".slate-board, .slate-list");

/** The evening and deal last drawn. When they change, the next empty line is scrolled into view. */
let shown = "";
/** @type {(() => void) | null} */
let letSleep = null;

/** @param {boolean} wanted */
function keepAwake(wanted) {
  if (!wanted) letSleep?.();
  letSleep = wanted ? (letSleep ?? stayAwake()) : null;
}

function draw() {
  const stored = findEvening(hashParams().get("evening") ?? "");
  const state = stored && stateOf(stored);
  watchOnly(stored ? [stored] : allEvenings().stored.filter(({ live }) => live).slice(0, WATCHED_IN_LIST), draw);
  keepAwake(Boolean(state && !state.isOver));
  document.title = `${t("Slate")} · Beiz`;
  patch(root, stored && state ? drawEditor(stored, state, isConnected(stored.id)) : drawList(draw));
  const place = `${stored?.id} ${state?.deals}`;
  if (place !== shown) root.querySelector("[data-next]")?.scrollIntoView({ block: "nearest" });
  shown = place;
  setPrintout(stored && readOnlyState(stored.evening));
}

/** @param {string} slate @param {string | null} code */
async function openShared(slate, code) {
  const id = await follow(slate);
  const stored = findEvening(id);
  const text = t("This device will write the slate, and the one that wrote so far will follow.");
  if (code && stored && isFollowed(stored) && (await confirmFirst(t("Take over the slate"), text, t("Take over")))) {
    await takeOver(id, code);
  }
  location.replace(`#evening=${id}`);
}

async function openLink() {
  const slate = hashParams().get("follow");
  if (slate) return openShared(slate, hashParams().get("take"));
  if (hashParams().has("table")) return location.replace(`#evening=${await openClubTable(hashParams())}`);
  const linked = linkedRules(location.hash);
  if (!linked) return;
  history.replaceState(null, "", location.pathname);
  const game = readChoice("game", linked.game, [...games.keys()]);
  const { rules, catalogue } = gameOf({ game });
  openNewEvening(game, rules.complete(catalogue, linked));
}

function route() {
  // A dialog belongs to the screen that opened it.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  scroller()?.scrollTo(0, 0);
  draw();
  void withErrorToast(openLink)();
}

async function start() {
  document.body.append(root, printout);
  await loadGames();
  await startPage(draw);
  onChange(draw);
  onChange(reportAll);
  registerServiceWorker(() => hashParams().has("evening") || draw());
  addEventListener("hashchange", route);
  for (const send of [sendAll, reportAll]) {
    addEventListener("online", send);
    send();
  }
  await openLink();
}

void withErrorToast(start)();
