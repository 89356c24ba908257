// The links by which members claim their names: on the screen, or printed as cards.

import { h } from "../../base/dom.js";
import { confirmFirst } from "../../base/ui/dialog.js";
import { t } from "../../i18n/translate.js";
import { showLink } from "../layout.js";
import { printCards } from "../printout.js";
import { ask, clubPath, create } from "../requests.js";
import { nameText, sortedByName } from "../texts.js";

/** @typedef {import("../requests.js").Club} Club @typedef {import("../requests.js").Member} Member */

/** @param {Club} club @returns {Promise<{member: string, name: string | null, code: string, url: string}[]>} */
const unusedLinks = async ({ id }) => (await ask("GET", `${clubPath(id)}/links`)).links;

/** @param {Club} club @param {Member} member */
async function linkOf(club, { id }) {
  const link = (await unusedLinks(club)).find(({ member }) => member === id);
  if (!link) throw new Error(t("This link has been used"));
  return link;
}

/** @param {Member} member @param {string} url */
const show = ({ name }, url) =>
  showLink(nameText(name), t("{name} scans this, or opens the link. It works for one person.", { name: nameText(name) }), url);

/** @param {Club} club @param {Member} member */
export const showPersonalLink = async (club, member) => show(member, (await linkOf(club, member)).url);

/** @param {Club} club @param {Member} member */
export async function renewPersonalLink(club, member) {
  const text = t("The old link stops working, and a phone that used it no longer has this name.");
  if (!(await confirmFirst(t("New link for {name}", { name: nameText(member.name) }), text, t("Make a new link")))) return;
  await show(member, (await create(`${clubPath(club.id)}/members/${member.id}/link`)).url);
}

/** For an organiser who plays too. @param {Club} club @param {Member} member */
export const claimOwnName = async (club, member) => ask("POST", `${clubPath(club.id)}/claims`, { code: (await linkOf(club, member)).code });

/** @param {Club} club */
export async function printPersonalLinks(club) {
  const caption = t("Scan this, and your phone shows where you sit. Keep it to yourself.");
  const links = sortedByName(await unusedLinks(club));
  await printCards(links.map(({ name, url }) => ({ content: [h("p", null, club.name), h("h2", null, h("bdi", null, nameText(name)))], url, caption })));
}
