// The dialog with every player's totals across evenings, where players are renamed and merged.

import { h } from "../../base/dom.js";
import { button } from "../../base/ui/controls.js";
import { askText, confirmFirst, openSheet } from "../../base/ui/dialog.js";
import { signed } from "../../i18n/numbers.js";
import { t, tc } from "../../i18n/translate.js";
import { gameOf } from "../plugins.js";
import { withNames } from "../model/evening.js";
import { knownNames, playerKey, renamed } from "../model/players.js";
import { totalsAcross } from "../model/totals.js";
import { MAX_TYPED_NAME_LENGTH } from "../name-fields.js";
import { allEvenings, saveEvenings } from "../storage/store.js";
import { sendAll } from "../storage/sync.js";
import { withErrorToast } from "../warnings.js";

const evenings = () => allEvenings().stored.map(({ evening }) => evening);

/** A total as text. Marks and chips are gains and losses, so they get a sign. @param {string} unit @param {number} total */
export const inUnit = (unit, total) => (["marks", "chips"].includes(unit) ? signed(total) : String(total));

/** @param {ReturnType<typeof totalsAcross>[number]} table */
function totalsTable({ game, unit, lines }) {
  const unitName = { marks: t("Marks"), points: t("Points"), games: t("Games"), chips: t("Chips") }[unit];
  const heads = [t("Player"), t("Played"), tc("games", "Won"), unitName].map((head) => h("th", { scope: "col" }, head));
  const rows = lines.map(({ name, evenings: played, wins, total }) =>
    h("tr", null, h("th", { scope: "row" }, name), [played, wins, inUnit(unit, total)].map((figure) => h("td", { dir: "ltr" }, figure))),
  );
  const caption = h("caption", null, gameOf({ game }).rules.title());
  return h("table", { class: "slate-figures" }, caption, h("thead", null, h("tr", null, heads)), h("tbody", null, rows));
}

/** @param {string} old */
async function rename(old) {
  const name = await askText(t("Rename {name}", { name: old }), t("New name, or another player's to merge the two"), {
    value: old,
    limit: MAX_TYPED_NAME_LENGTH,
  });
  if (!name) return;
  const afterwards = () =>
    allEvenings()
      .stored.filter(({ evening }) => evening.names.map(playerKey).includes(playerKey(old)))
      .map((stored) => ({ ...stored, evening: withNames(stored.evening, renamed(stored.evening.names, old, name)) }));
  afterwards(); // refuses an impossible merge before asking about it
  if (playerKey(name) !== playerKey(old) && knownNames(evenings()).map(playerKey).includes(playerKey(name))) {
    const text = t("All evenings of {first} will count for {second}. This cannot be undone.", { first: old, second: name });
    if (!(await confirmFirst(t("Merge two players"), text, t("Merge")))) return;
  }
  saveEvenings(...afterwards());
  sendAll();
}

export function openTotals() {
  /** @returns {import("../../base/dom.js").Child} */
  function content() {
    const all = evenings();
    /** @param {string} name */
    const renamer = (name) => button(name, withErrorToast(() => rename(name).then(() => sheet.redraw())), { icon: "edit" });
    return [
      totalsAcross(all).map(totalsTable),
      h("p", { class: "muted" }, t("Only games that are over count. Partners each get their team's total.")),
      h("h3", null, t("Rename or merge")),
      h("div", { class: "cluster" }, knownNames(all).map(renamer)),
    ];
  }
  const sheet = openSheet(t("Players and totals"), content);
}
