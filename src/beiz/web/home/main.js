// The front page.

import { button, iconButton } from "../base/ui/controls.js";
import { h } from "../base/dom.js";
import { patch } from "../base/patch.js";
import { icon } from "../base/ui/icons.js";
import { toast } from "../base/ui/notices.js";
import { startPage } from "../base/page.js";
import { languageChooser, openPreferences } from "../base/ui/preferences-dialog.js";
import { keepWorkerUpToDate } from "../notifications/start.js";
import { syncSeats } from "../players/seats.js";
import { fetchServerInfo } from "../room/client/server-info.js";
import { rulesOf } from "../rules/plugins.js";
import { linkedRules } from "../rules/links.js";
import { messageText } from "../i18n/names.js";
import { t } from "../i18n/translate.js";
import { playBots, playFriends } from "./new-table.js";
import { moreNavigation, navigation } from "./navigation.js";
import { joinByCode } from "./join-by-code.js";
import { fetchMyGames, myGames } from "./my-games.js";

/** @typedef {import("./new-table.js").OfferedGame} OfferedGame */

const page = h("div", { class: "home" });

/** @returns {Promise<OfferedGame[]>} */
async function fetchGames() {
  const serverInfo = await fetchServerInfo();
  const entries = Object.entries(serverInfo.games);
  return Promise.all(entries.map(async ([name, parts]) => ({ name, serverInfo, ...parts, game: await rulesOf(name) })));
}

const ownPage = () => h("a", { class: "button quiet own-page", href: "/players/" }, icon("person"), t("Your page"));

const header = () =>
  h(
    "header",
    null,
    h("div", { class: "beam" }, languageChooser(), ownPage(), iconButton("settings", t("Preferences"), openPreferences)),
    h("div", { class: "sign" }, h("h1", { translate: "no" }, "Beiz")),
    h("p", { class: "motto" }, t("Pull up a chair. No account, just cards.")),
  );

/** @param {OfferedGame} offered */
function gameCard(offered) {
  const { game } = offered;
  return h(
    "section",
    { class: "offer", "aria-label": game.title() },
    h(
      "div",
      { class: "offer-felt" },
      h("div", { class: "grow" }, h("h2", null, game.title()), h("p", null, game.blurb())),
      h("div", { class: "offer-fan" }, game.showcase()),
    ),
    h(
      "div",
      { class: "offer-ways" },
      button(t("Play bots"), () => playBots(offered), { kind: "primary", "data-key": `bots ${offered.name}` }),
      button(t("Play with friends"), () => playFriends(offered), { "data-key": `friends ${offered.name}` }),
    ),
  );
}

/** @param {unknown} error @returns {any[]} */
function withoutMyGames(error) {
  toast(messageText(error));
  return [];
}

async function draw() {
  try {
    // Without the player, the list still has the seats that this browser holds.
    const synced = syncSeats().catch(() => []);
    const [games, mine] = await Promise.all([fetchGames(), synced.then(fetchMyGames).catch(withoutMyGames)]);
    /** @param {string} title @param {boolean} over */
    const list = (title, over) => myGames(title, mine.filter((table) => table.is_over === over), games, draw);
    const cards = [navigation(), list(t("Your running games"), false), games.map(gameCard), moreNavigation(), joinByCode(), list(t("Your finished games"), true)];
    patch(page, header(), h("main", { class: "column" }, cards));
  } catch (error) {
    const trouble = h("div", { class: "panel stack" }, h("p", null, messageText(error)), button(t("Try again"), () => location.reload()));
    patch(page, header(), h("main", { class: "column" }, trouble, navigation()));
  }
}

async function followRulesLink() {
  const { hash } = location;
  history.replaceState(null, "", location.pathname);
  try {
    const wish = linkedRules(hash);
    if (!wish) return;
    const offered = (await fetchGames()).find(({ name }) => name === wish.game);
    if (offered) playFriends(offered, offered.game.complete(offered.catalogue, wish));
    else toast(t("This link to house rules is damaged. Ask for it again."));
  } catch (error) {
    toast(messageText(error));
  }
}

document.body.append(page);
addEventListener("hashchange", followRulesLink);
// The back button can bring the page back as it was left: with a sheet open, and an old list.
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
  void draw();
});
// An installed app is seldom loaded anew, and must still say whose turn it is.
document.addEventListener("visibilitychange", () => !document.hidden && page.querySelector(".my-games") && draw());
void startPage(draw).then(followRulesLink).then(keepWorkerUpToDate);
