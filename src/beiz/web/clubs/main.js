// The clubs' pages, at /clubs/. The fragment of the address says what it shows:
// #club=ID[&claim=CODE], #tournament=ID, #ranking=ID[&projector], #season=ID, or else the player's clubs.

import { h } from "../base/dom.js";
import { startPage } from "../base/page.js";
import { patch } from "../base/patch.js";
import { button } from "../base/ui/controls.js";
import { messageText } from "../i18n/names.js";
import { t } from "../i18n/translate.js";
import { claimScreen } from "./claim.js";
import { clubScreen } from "./club/screen.js";
import { frame, hashParams } from "./layout.js";
import { LivePage } from "./live-page.js";
import { myClubsScreen } from "./my-clubs.js";
import { printout } from "./printout.js";
import { projectorScreen } from "./rankings/projector.js";
import { seasonScreen } from "./rankings/season.js";
import { rankingScreen } from "./rankings/tournament.js";
import { tournamentScreen } from "./tournament/screen.js";

const root = h("div", { class: "clubs" });
/** @type {LivePage<any> | null} */
let page = null;
let address = "";

/** @returns {import("./live-page.js").Screen<any>} */
function wantedScreen() {
  const { club, claim, tournament, ranking, season, projector } = Object.fromEntries(hashParams());
  // A chat app may take a sentence's full stop into the link.
  const bare = (/** @type {string} */ text) => text.match(/^[\w-]+/)?.[0] ?? "-";
  if (club) return claim ? claimScreen(bare(club), bare(claim)) : clubScreen(bare(club));
  if (tournament) return tournamentScreen(bare(tournament));
  if (ranking) return projector === undefined ? rankingScreen(bare(ranking)) : projectorScreen(bare(ranking));
  return season ? seasonScreen(bare(season)) : myClubsScreen();
}

/** @param {LivePage<unknown>} failed */
function errorView({ error, reload }) {
  const text = /** @type {any} */ (error).status === 401 ? t("This club is private. Ask an organiser for your personal link.") : messageText(error);
  return frame({ title: t("Clubs and tournaments"), back: "#" }, h("div", { class: "panel stack" }, h("p", { role: "alert" }, text), button(t("Try again"), reload)));
}

function draw() {
  if (!page?.hasData) return page?.error && patch(root, errorView(page));
  patch(root, page.screen.view(page), Boolean(page.error) && h("p", { class: "out-of-date", role: "status" }, t("Offline. Trying to reconnect.")));
}

async function route() {
  // A dialog belongs to the screen that opened it.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const params = hashParams();
  params.delete("tab");
  if (!page || String(params) !== address) {
    address = String(params);
    page?.close();
    page = new LivePage(wantedScreen(), draw);
    await page.reload();
  } else draw();
  scrollTo(0, 0);
}

document.body.append(root, printout);
addEventListener("hashchange", route);
addEventListener("pageshow", (event) => event.persisted && page?.reload());
void startPage(() => (page ? page.redraw() : route()));
