// One table of a round: its result, the three ways to play it, and every report of it.

import { h } from "../../base/dom.js";
import { button, field } from "../../base/ui/controls.js";
import { confirmFirst } from "../../base/ui/dialog.js";
import { latinDigits, readNumber } from "../../i18n/numbers.js";
import { listOf, t } from "../../i18n/translate.js";
import { form, input, submitButton } from "../forms.js";
import { action, note, showLink } from "../layout.js";
import { reportList } from "../rankings/reports.js";
import { ask } from "../requests.js";
import { placeText, sideNames } from "../texts.js";
import { giveUpOnline, goOnline, offerOnline } from "./online.js";
import { cardLink } from "./printing.js";
import { hasBots, isPlayingOnline, namesAt, tablePath } from "./tables.js";

/** @typedef {import("./tables.js").Page} Page @typedef {import("./tables.js").RoundTable} RoundTable */

const LONGEST_NOTE = 200;

/** A total as people write it: 1'250 and 1 250 too. @param {string} text */
const readTotal = (text) => readNumber(latinDigits(text).replace(/(\d)['’,.\s٬](?=\d{3}(\D|$))/g, "$1"));

/** Keeps neighbours in a list from changing places on a right-to-left page. @param {string} name */
const isolated = (name) => `\u2068${name}\u2069`;

/** @param {string[]} sides @param {string[]} typed @param {() => void} redraw */
const totalFields = (sides, typed, redraw) =>
  sides.map((name, side) => {
    // A phone's keypad for numbers has no minus.
    function negate() {
      typed[side] = /^[-−]/.test(typed[side]) ? typed[side].slice(1) : `-${typed[side]}`;
      redraw();
    }
    return h(
      "div",
      { class: "setting", "data-key": side },
      h("span", { class: "grow" }, h("bdi", null, name)),
      button("±", negate, { kind: "quiet round", tabindex: -1, "aria-label": t("Change the sign") }),
      input(typed, side, { class: "number", inputmode: "numeric", "aria-label": t("Points of {name}", { name }) }),
    );
  });

/** @param {Page} page @param {number} round @param {RoundTable} table */
function waysToPlay(page, round, table) {
  const { tournament } = page.data;
  const { organiser, codes } = tournament.me;
  async function showCard() {
    const text = t("One player scans this. The slate opens with names and rules, and reports the result.");
    await showLink(placeText(round, table.number), text, (await cardLink(page.data, round, table)).url);
  }
  const isOpen = !table.has_result && !table.online;
  const isHidden = table.sealed && !(tournament.me.member && table.seats.includes(tournament.me.member));
  return h(
    "div",
    null,
    isOpen && codes[table.id] && !hasBots(table) && action(t("Real cards: the slate's QR code"), showCard, { kind: "line", icon: "slate" }),
    isOpen && organiser && action(t("Play online"), () => offerOnline(page, table), { kind: "line", icon: "phone" }),
    table.online && !isHidden && action(t("Go to the online table"), () => goOnline(tournament, table), { kind: "line", icon: "eye" }),
    organiser && isPlayingOnline(table) && action(t("Give up the online game"), () => giveUpOnline(page, table), { kind: "line", icon: "close" }),
  );
}

/** @param {Page} page @param {number} round @param {RoundTable} opened */
export function openTable(page, round, opened) {
  const { organiser } = page.data.tournament.me;
  const present = () => page.data.tournament.rounds[round - 1]?.tables.find(({ id }) => id === opened.id) ?? opened;
  const typed = opened.totals?.map(String) ?? Array(opened.sides).fill("");
  const draft = { note: "" };
  let seen = opened.reports.length;

  /** A report that has come meanwhile refuses the first try, and is then in sight. @param {number[] | null} totals */
  async function save(totals, saw = seen) {
    const request = ask("PUT", `${tablePath(page.data.tournament, opened)}/result`, { totals, seen: saw, note: draft.note });
    await page.change(request).finally(() => (seen = present().reports.length));
    sheet.close();
  }

  function saveTyped() {
    const totals = typed.slice(0, present().sides).map(readTotal).filter((total) => total !== null);
    if (totals.length < present().sides) throw new Error(t("Type a whole number for each side."));
    return save(totals);
  }

  const takeAway = async () => (await confirmFirst(t("Take the result away"), t("Everybody can see that you did."), t("Remove"))) && save(null);

  function content() {
    const table = present();
    const names = namesAt(page.data.tournament, table);
    const sides = sideNames(names, table.sides);
    while (typed.length < sides.length) typed.push("");
    const reason = table.reports.length > 0 && field(t("Why? Everybody can see this."), input(draft, "note", { required: false, maxlength: LONGEST_NOTE, dir: "auto" }));
    /** @param {import("../requests.js").Report} report */
    const settle = ({ totals, counts }) =>
      organiser && totals && (counts ? table.disputed : String(totals) !== String(table.totals)) &&
      action(t("Count these totals"), () => save(totals, table.reports.length), { kind: "small" });
    return [
      note(t("In order of play: {names}", { names: listOf(names.map(isolated), "unit") })),
      table.sealed && note(t("Cards and totals stay hidden until every table has finished.")),
      organiser && !(table.sealed && table.has_result) && form(totalFields(sides, typed, () => sheet.redraw()), reason, submitButton(table.totals ? t("Correct the result") : t("Save the totals"), saveTyped)),
      waysToPlay(page, round, table),
      table.disputed && h("p", { class: "alert" }, t("The reports disagree. The marked one counts until an organiser decides.")),
      reportList(table.reports, sides, settle),
      organiser && table.totals && action(t("Take the result away"), takeAway, { kind: "line", icon: "trash" }),
    ];
  }

  const sheet = page.openSheet(placeText(round, opened.number), content);
}
