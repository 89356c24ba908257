// Ticking who is here. A tick shows at once, and the server hears of it in the background.

import { h } from "../../base/dom.js";
import { button } from "../../base/ui/controls.js";
import { askText } from "../../base/ui/dialog.js";
import { toast } from "../../base/ui/notices.js";
import { messageText } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";
import { panel } from "../../players/section.js";
import { playerKey } from "../../slate/model/players.js";
import { checkbox } from "../forms.js";
import { action, note, tag } from "../layout.js";
import { LONGEST_NAME, ask, clubPath, create } from "../requests.js";
import { nameText, sortedByName } from "../texts.js";
import { editPairs } from "./pairs.js";

/** @typedef {import("./tables.js").Page} Page */

const SEARCH_FROM = 30; // names

export class Attendance {
  /** The ticks that the server has not confirmed. @type {Map<string, boolean>} */
  #unsent = new Map();
  /** Settles when every tick so far has been sent, and says whether the last request succeeded. */
  sent = Promise.resolve(true);
  search = "";

  /** @param {string} path the tournament's */
  constructor(path) {
    this.path = path;
  }

  /** @param {Page} page */
  present(page) {
    const present = new Set(page.data.tournament.members);
    for (const [member, isHere] of this.#unsent) present[isHere ? "add" : "delete"](member);
    return present;
  }

  /** @param {Page} page @param {string[]} members @param {boolean} isHere */
  tick(page, members, isHere) {
    for (const member of members) this.#unsent.set(member, isHere);
    page.redraw();
    this.sent = this.sent.then((wasSent) => (this.#unsent.size ? this.#send(page) : wasSent));
  }

  /** @param {Page} page */
  async #send(page) {
    const batch = [...this.#unsent];
    const [arrive, leave] = [true, false].map((wanted) => batch.filter(([, isHere]) => isHere === wanted).map(([member]) => member));
    const error = await page.change(ask("PATCH", this.path, { arrive, leave })).then(() => null, (failure) => failure);
    if (error) toast(messageText(error));
    for (const [member, isHere] of batch) if (this.#unsent.get(member) === isHere) this.#unsent.delete(member);
    page.redraw();
    return !error;
  }
}

/** A guest who has been here before keeps their results. @param {Page} page @param {Attendance} attendance */
async function addGuest(page, attendance) {
  const name = await askText(t("Add a guest"), t("Name"), { limit: LONGEST_NAME });
  if (!name) return;
  const known = page.data.club?.members.find((each) => each.active && each.guest && playerKey(each.name ?? "") === playerKey(name));
  const guest = known ?? (await create(`${clubPath(page.data.tournament.club.id)}/members`, { names: [name], guest: true })).members[0];
  attendance.tick(page, [guest.id], true);
}

/** @param {Page} page @param {Attendance} attendance */
export function attendancePanel(page, attendance) {
  const { tournament, club } = page.data;
  const present = attendance.present(page);
  const roster = sortedByName(club?.members.filter(({ active }) => active) ?? []);
  const members = roster.filter(({ guest }) => !guest).map(({ id }) => id);
  const hasTeams = tournament.seatings.some(({ players, sides }) => players === 2 * sides);
  /** @param {{currentTarget: HTMLInputElement}} event */
  function oninput({ currentTarget }) {
    attendance.search = currentTarget.value;
    page.redraw();
  }
  /** @param {import("../requests.js").Member} member */
  const line = ({ id, name, guest }) =>
    h("li", { "data-key": id }, checkbox(nameText(name), present.has(id), (isHere) => attendance.tick(page, [id], isHere), guest && tag(t("Guest"))));
  const found = roster.filter(({ name }) => playerKey(nameText(name)).includes(playerKey(attendance.search)));
  const isFull = members.every((id) => present.has(id));
  return panel(
    t("Tick who is here"),
    h(
      "div",
      { class: "cluster" },
      button(t("Everybody"), () => attendance.tick(page, members, true), { kind: "small", icon: "check", disabled: isFull }),
      action(t("Add a guest"), () => addGuest(page, attendance), { kind: "small", icon: "plus" }),
    ),
    roster.length >= SEARCH_FROM && h("input", { type: "search", value: attendance.search, placeholder: t("Find a name"), "aria-label": t("Find a name"), oninput }),
    h("ul", { class: "bare ticks" }, found.map(line)),
    tournament.rounds.length > 0 && note(t("Tick late arrivals and untick who leaves. That applies from the next draw.")),
    hasTeams && button(t("Fixed pairs: {count}", { count: tournament.pairs.length }), () => editPairs(page), { icon: "people" }),
  );
}
