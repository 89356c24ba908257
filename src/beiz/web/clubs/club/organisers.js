// A club's organisers: inviting one, and removing one.

import { h } from "../../base/dom.js";
import { iconButton } from "../../base/ui/controls.js";
import { confirmFirst } from "../../base/ui/dialog.js";
import { t } from "../../i18n/translate.js";
import { panel, showingErrors } from "../../players/section.js";
import { action, lineList, lineText, note, showLink, tag } from "../layout.js";
import { ask, clubPath, create } from "../requests.js";

/** @param {import("./adding-members.js").Page} page */
export function organisersPanel(page) {
  const { id, organisers, me } = page.data.club;
  const path = `${clubPath(id)}/organisers`;

  async function invite() {
    const text = t("The first to open this link can change everything in the club. It replaces any earlier one.");
    await showLink(t("Invite an organiser"), text, (await create(`${path}/link`)).url);
  }

  /** @param {(typeof organisers)[0]} organiser */
  function line({ id: organiser, name, me: isMe }) {
    const label = t("Remove {name}?", { name });
    const dismiss = async () =>
      (await confirmFirst(label, t("Only another organiser can give the role back."), t("Remove"))) && page.change(ask("DELETE", `${path}/${organiser}`));
    const tool = me.organiser && organisers.length > 1 && iconButton("trash", label, showingErrors(dismiss));
    return h("li", { class: "with-tools", "data-key": organiser }, h("div", { class: "button line" }, lineText(name), isMe && tag(t("You"))), tool);
  }

  return panel(
    t("Organisers"),
    lineList(organisers.map(line)),
    me.organiser && organisers.length === 1 && note(t("There is no password. With a second organiser, the club outlasts a lost phone.")),
    me.organiser && action(t("Invite an organiser"), invite, { icon: "plus" }),
  );
}
