// The slate page. Its address says what it shows: #evening=ID, #follow=ID[&take=CODE], #rules=…, or the front.

import { stayAwake } from "../base/device.js";
import { confirmFirst } from "../base/ui/dialog.js";
import { fill, h } from "../base/dom.js";
import { startPage } from "../base/page.js";
import { linkedRules } from "../rules/links.js";
import { t } from "../i18n/translate.js";
import { find, isFollowed, onChange } from "./storage/store.js";
import { oneOf } from "./model/validation.js";
import { deskOf, drawDesk } from "./editor/editor.js";
import { readingDesk } from "./model/evening.js";
import { gameOf, games, loadGames } from "./games.js";
import { follow, sendAll, takeOver, watch } from "./storage/sync.js";
import { explained, keepOffline } from "./warnings.js";
import { paper, setPaper } from "./editor/print.js";
import { drawShelf } from "./list/list.js";
import { openStart } from "./list/new-evening.js";

const root = h("div", { class: "slate-page" });
const asked = () => new URLSearchParams(location.hash.slice(1));
const scroller = () => root.querySelector(".slate-board, .slate-shelf");

let shown = "";
let watching = { slate: "", connected: false, stop() {} };
/** @type {(() => void) | null} */
let letSleep = null;

/** @param {import("./storage/store.js").Kept | null} kept */
function keepWatching(kept) {
  const slate = kept?.live?.id ?? "";
  if (slate === watching.slate) return;
  watching.stop();
  watching = { slate, connected: false, stop() {} };
  if (!kept || !slate) return;
  watching.stop = watch(kept.id, slate, (connected) => {
    if (connected === watching.connected) return;
    watching.connected = connected;
    draw();
  });
}

/** @param {boolean} wanted */
function keepAwake(wanted) {
  if (!wanted) letSleep?.();
  letSleep = wanted ? (letSleep ?? stayAwake()) : null;
}

function draw() {
  const kept = find(asked().get("evening") ?? "");
  const desk = kept && deskOf(kept);
  keepWatching(kept);
  keepAwake(Boolean(desk && !desk.isOver));
  document.title = `${t("Slate")} · Beiz`;
  const scrolled = scroller()?.scrollTop ?? 0;
  fill(root, kept && desk ? drawDesk(kept, desk, watching.connected) : drawShelf());
  const place = `${kept?.id} ${desk?.deals}`;
  scroller()?.scrollTo(0, scrolled);
  if (place !== shown) root.querySelector("[data-next]")?.scrollIntoView({ block: "nearest" });
  shown = place;
  setPaper(kept && readingDesk(kept.evening));
}

/** @param {string} slate @param {string | null} code */
async function openShared(slate, code) {
  const id = await follow(slate);
  const kept = find(id);
  const text = t("This device will write the slate, and the one that wrote so far will follow.");
  if (code && kept && isFollowed(kept) && (await confirmFirst(t("Take over the slate"), text, t("Take over")))) {
    await takeOver(id, code);
  }
  location.replace(`#evening=${id}`);
}

async function openLink() {
  const slate = asked().get("follow");
  if (slate) return openShared(slate, asked().get("take"));
  const linked = linkedRules(location.hash);
  if (!linked) return;
  history.replaceState(null, "", location.pathname);
  const game = oneOf("game", linked.game, [...games.keys()]);
  const { rules, catalogue } = gameOf({ game });
  openStart(game, rules.complete(catalogue, linked));
}

function route() {
  scroller()?.scrollTo(0, 0);
  draw();
  void explained(openLink)();
}

async function start() {
  document.body.append(root, paper);
  await loadGames();
  await startPage(draw);
  onChange(draw);
  keepOffline(() => asked().has("evening") || draw());
  addEventListener("hashchange", route);
  addEventListener("online", sendAll);
  sendAll();
  await openLink();
}

void explained(start)();
