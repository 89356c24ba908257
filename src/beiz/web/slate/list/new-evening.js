// The dialog that starts an evening: the rules, the players in order of play, and the first dealer.

import { h } from "../../base/dom.js";
import { button, choice, segments } from "../../base/ui/controls.js";
import { openSheet } from "../../base/ui/dialog.js";
import { t } from "../../i18n/translate.js";
import { editRules } from "../../rules/editor.js";
import { setPrintout } from "../editor/print.js";
import { gameOf } from "../plugins.js";
import { newEvening, readOnlyState } from "../model/evening.js";
import { nameFields, namesOf, readNames, suggestedNames } from "../name-fields.js";
import { addEvening, allEvenings } from "../storage/store.js";
import { withErrorToast } from "../warnings.js";

/** @typedef {import("../model/evening.js").Setup} Setup */

/** Equal for two setups in which the same seats play together. @param {Setup} setup */
const seating = (setup) => JSON.stringify(gameOf(setup).rules.sides(setup));

/**
 * The rules `to`, with those house rules of `setup` that suit any seating.
 * @param {Setup} setup @param {Setup} usual The usual rules of its own seating. @param {Setup} to
 */
function carriedOver(setup, usual, to) {
  const { catalogue, rules, model } = gameOf(setup);
  const own = Object.entries(setup.rules).filter(([name, value]) => !model.SEATING_OPTIONS.includes(name) && value !== usual.rules[name]);
  try {
    return rules.complete(catalogue, { players: to.players, rules: { ...to.rules, ...Object.fromEntries(own) } });
  } catch {
    return to;
  }
}

/**
 * A group usually plays as it did last time, so the dialog proposes the last evening's rules and names.
 * @param {string} game @param {Setup} [linked] Rules from a link.
 */
export function openNewEvening(game, linked) {
  const { catalogue, rules } = gameOf({ game });
  const evenings = allEvenings().stored.map(({ evening }) => evening).filter((evening) => evening.game === game);
  const earlier = evenings.map((evening) => ({ game, players: evening.players, rules: evening.rules }));
  /** @type {Setup} */
  let setup = linked ?? earlier[0] ?? rules.usual(catalogue);
  const typed = [...(evenings[0]?.names ?? [])];
  let dealer = 0;
  const suggestions = suggestedNames();

  /** @param {Setup} next */
  function setSetup(next) {
    setup = next;
    dealer %= setup.players;
    sheet.redraw();
  }

  /** @param {number} seat @param {string} name */
  function setName(seat, name) {
    typed[seat] = name;
    sheet.redraw();
  }

  const changeRules = async () => setSetup((await editRules(game, catalogue, setup)) ?? setup);

  function seatings() {
    const offered = rules.quickGames(catalogue);
    const chosen = offered.findIndex(({ full }) => seating(full) === seating(setup));
    return segments(t("Players"), offered.map(({ label }, index) => [index, label]), chosen, (index) => {
      const { full } = offered[index];
      earlier.unshift(setup); // changing back brings its slate back
      setSetup(carriedOver(setup, offered[chosen].full, earlier.find((each) => seating(each) === seating(full)) ?? full));
    });
  }

  function printEmpty() {
    setPrintout(readOnlyState(newEvening(setup, Array.from({ length: setup.players }, (_, seat) => typed[seat] ?? ""), 0)));
    print();
  }

  function content() {
    const summary = h("span", { class: "grow" }, t("House rules"), h("small", null, rules.headline(setup)));
    return [
      seatings(),
      button(summary, changeRules, { kind: "line slate-rules", icon: "settings", "data-key": "rules" }),
      h("small", null, t("Name the players in order of play.")),
      nameFields(setup, typed, suggestions, setName),
      choice(t("First dealer"), [...namesOf(setup.players, typed).entries()], dealer, (seat) => (dealer = seat)),
      button(t("Print an empty slate"), printEmpty, { kind: "line", icon: "print" }),
    ];
  }

  const start = withErrorToast(() => {
    location.hash = `evening=${addEvening(newEvening(setup, readNames(setup, typed), dealer))}`;
    sheet.close();
  });
  const sheet = openSheet(rules.title(), content, { actions: button(t("Start"), start, { kind: "primary" }) });
}
