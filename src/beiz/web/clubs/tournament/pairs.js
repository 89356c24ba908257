// Fixed partners: two taps make a pair.

import { h } from "../../base/dom.js";
import { button, iconButton } from "../../base/ui/controls.js";
import { t } from "../../i18n/translate.js";
import { openForm } from "../forms.js";
import { lineList, lineText, note } from "../layout.js";
import { ask, tournamentPath } from "../requests.js";
import { nameText, shownName, sideNames, sortedByName } from "../texts.js";

/** @param {import("./tables.js").Page} page */
export function editPairs(page) {
  const { id, members, names, pairs } = page.data.tournament;
  const draft = { pairs };
  let first = "";

  /** @param {string} member */
  function choose(member) {
    if (first && first !== member) draft.pairs = [...draft.pairs, [first, member]];
    first = first ? "" : member;
    sheet.redraw();
  }

  /** @param {string[]} pair */
  function line(pair) {
    const [name] = sideNames(pair.map((member) => nameText(names[member])), 1);
    function split() {
      draft.pairs = draft.pairs.filter((each) => each !== pair);
      sheet.redraw();
    }
    return h("li", { class: "with-tools", "data-key": pair[0] }, lineText(name), iconButton("trash", t("Delete {name}", { name }), split));
  }

  function content() {
    const single = sortedByName(members.filter((member) => !draft.pairs.flat().includes(member)).map((id) => ({ id, name: names[id] })));
    const chips = single.map(({ id, name }) => button(shownName(name), () => choose(id), { kind: "chip", "data-key": id, "aria-pressed": id === first }));
    return [note(t("Tap two who are here, and they play together in every round. All others get drawn partners.")), h("div", { class: "chips" }, chips), lineList(draft.pairs.map(line))];
  }

  const sheet = openForm(t("Fixed pairs"), content, t("Save"), () => page.change(ask("PATCH", tournamentPath(id), draft)), draft);
}
