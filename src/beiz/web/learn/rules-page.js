// The page at /learn/rules: how to play by the house rules in its address.

import { button } from "../base/ui/controls.js";
import { fill, h } from "../base/dom.js";
import { fetchOffer } from "../room/client/server-info.js";
import { rulesOf } from "../rules/games.js";
import { linkedRules } from "../rules/links.js";
import { t } from "../i18n/translate.js";
import { drawGuide } from "./guide/guide.js";
import { beam, guideAddress, lessonLink, openPage } from "./layout.js";

openPage(async (page) => {
  const wish = linkedRules(location.hash);
  if (!wish) return location.replace("/learn/");
  const { games } = await fetchOffer();
  if (!Object.hasOwn(games, wish.game)) throw new RangeError(t("This link to house rules is damaged. Ask for it again."));
  const { catalogue } = games[wish.game];
  const game = await rulesOf(wish.game);
  if (!game.extras.includes("learn")) return location.replace("/learn/");
  const setup = game.complete(catalogue, wish);

  async function change() {
    const { editRules } = await import("../rules/editor.js");
    const changed = await editRules(setup.game, catalogue, setup);
    if (changed) location.assign(guideAddress(game.brief(catalogue, changed)));
  }

  const ways = h("div", { class: "cluster ways" }, lessonLink(setup.game), button(t("Change the rules"), change, { icon: "edit" }));
  fill(page, beam(t("How to play {game}", { game: game.title() }), "/learn/"), h("main", { class: "column stack" }, ways, await drawGuide(setup)));
});

addEventListener("hashchange", () => location.reload());
