// The roster, and what an organiser can do with a member.

import { h } from "../../base/dom.js";
import { button, choice } from "../../base/ui/controls.js";
import { askText, confirmFirst } from "../../base/ui/dialog.js";
import { t, tn } from "../../i18n/translate.js";
import { panel } from "../../players/section.js";
import { openForm } from "../forms.js";
import { action, lineList, lineText, openMenu, tag } from "../layout.js";
import { LONGEST_NAME, ask, clubPath } from "../requests.js";
import { nameText, sortedByName } from "../texts.js";
import { addMembers } from "./adding-members.js";
import { claimOwnName, printPersonalLinks, renewPersonalLink, showPersonalLink } from "./personal-links.js";

/** @typedef {import("./adding-members.js").Page} Page @typedef {import("../requests.js").Member} Member */

/** @param {Page} page @param {Member} member */
function merge(page, member) {
  const { id, members } = page.data.club;
  const name = nameText(member.name);
  /** @type {[string, string][]} */
  const others = sortedByName(members.filter((each) => each.id !== member.id)).map((each) => [each.id, nameText(each.name)]);
  let into = "";
  const content = () => [
    h("p", null, t("The games of {name} go to the member you choose, and this name goes. That cannot be undone.", { name })),
    choice(t("Is the same person as"), [["", ""], ...others], into, (chosen) => (into = chosen)),
  ];
  openForm(t("Merge two players"), content, t("Merge"), () => {
    if (!into) throw new Error(t("Choose a member."));
    return page.change(ask("POST", `${clubPath(id)}/members/${member.id}/merge`, { into }, { retries: 0 }));
  });
}

/** @param {Page} page @param {Member} member */
function openMember(page, member) {
  const { club } = page.data;
  const { active, claimed, guest } = member;
  const [path, name] = [`${clubPath(club.id)}/members/${member.id}`, nameText(member.name)];
  const change = (/** @type {object} */ changes) => page.change(ask("PATCH", path, changes));
  const appoint = () => page.change(ask("POST", `${clubPath(club.id)}/organisers`, { member: member.id }));
  async function rename() {
    const typed = await askText(t("Rename {name}", { name }), t("Name"), { value: member.name ?? "", limit: LONGEST_NAME });
    if (typed) await change({ name: typed });
  }
  async function remove() {
    if (await confirmFirst(t("Remove {name}?", { name }), t("Past rankings keep the name."), t("Remove"))) await page.change(ask("DELETE", path));
  }
  openMenu(name, [
    active && !claimed && ["link", t("Personal link"), () => showPersonalLink(club, member)],
    active && !claimed && !club.me.member && ["person", t("This is me"), () => page.change(claimOwnName(club, member))],
    active && ["again", t("Make a new link"), () => renewPersonalLink(club, member)],
    ["edit", t("Rename"), rename],
    club.members.length > 1 && ["people", t("Merge with another member"), () => merge(page, member)],
    active && ["flag", guest ? t("Make a member") : t("Make a guest"), () => change({ guest: !guest })],
    claimed && !member.organiser && ["settings", t("Make an organiser"), appoint],
    active ? ["trash", t("Remove"), remove] : ["undo", t("Back on the roster"), () => change({ active: true })],
  ]);
}

/** @param {Page} page */
export function rosterPanel(page) {
  const { club } = page.data;
  /** @param {Member} member */
  function line(member) {
    const notes = [member.guest && t("Guest"), member.organiser && t("Organiser"), member.claimed && t("Phone linked")];
    const content = [lineText(nameText(member.name), notes), member.id === club.me.member && tag(t("You"))];
    const shown = club.me.organiser ? button(content, () => openMember(page, member), { kind: "line" }) : h("div", { class: "button line" }, content);
    return h("li", { "data-key": member.id }, shown);
  }
  const [present, former] = [true, false].map((active) => sortedByName(club.members.filter((member) => member.active === active)));
  const tools = h(
    "div",
    { class: "cluster" },
    button(t("Add members"), () => addMembers(page), { icon: "plus" }),
    present.some(({ claimed }) => !claimed) && action(t("Print personal links"), () => printPersonalLinks(club), { icon: "print" }),
  );
  return panel(
    tn("{n} member", "{n} members", present.filter(({ guest }) => !guest).length),
    club.me.organiser && tools,
    lineList(present.map(line)),
    club.me.organiser && former.length > 0 && h("details", null, h("summary", null, t("Former members")), lineList(former.map(line))),
  );
}
