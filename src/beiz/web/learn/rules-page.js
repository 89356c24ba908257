// The page at /learn/rules: how to play by the house rules in its address.

import { h } from "../base/dom.js";
import { patch } from "../base/patch.js";
import { button } from "../base/ui/controls.js";
import { t } from "../i18n/translate.js";
import { fetchServerInfo } from "../room/client/server-info.js";
import { rulesOf } from "../rules/plugins.js";
import { linkedRules } from "../rules/links.js";
import { drawGuide } from "./guide/guide.js";
import { guideAddress, header, lessonLink, openPage } from "./layout.js";

openPage(async (page) => {
  const linked = linkedRules(location.hash);
  if (!linked) return location.replace("/learn/");
  const { games } = await fetchServerInfo();
  if (!Object.hasOwn(games, linked.game)) throw new RangeError(t("This link to house rules is damaged. Ask for it again."));
  const { catalogue } = games[linked.game];
  const game = await rulesOf(linked.game);
  if (!game.extras.includes("learn")) return location.replace("/learn/");
  const setup = game.complete(catalogue, linked);

  async function change() {
    const { editRules } = await import("../rules/editor.js");
    const changed = await editRules(setup.game, catalogue, setup);
    if (changed) location.assign(guideAddress(game.brief(catalogue, changed)));
  }

  const actions = h("div", { class: "cluster guide-actions" }, lessonLink(setup.game), button(t("Change the rules"), change, { icon: "edit" }));
  patch(page, header(t("How to play {game}", { game: game.title() }), "/learn/"), h("main", { class: "column stack" }, actions, await drawGuide(setup)));
});

addEventListener("hashchange", () => location.reload());
