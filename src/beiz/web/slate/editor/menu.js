// The "More" menu of an evening.

import { api } from "../../base/api.js";
import { shareLink } from "../../base/device.js";
import { h } from "../../base/dom.js";
import { button } from "../../base/ui/controls.js";
import { confirmFirst, openSheet } from "../../base/ui/dialog.js";
import { t } from "../../i18n/translate.js";
import { openGuide } from "../../learn/guide/guide.js";
import { rulesLink } from "../../rules/links.js";
import { rulesSummary } from "../../rules/summary.js";
import { gameOf, site } from "../plugins.js";
import { describe, withNames } from "../model/evening.js";
import { nameFields, readNames, suggestedNames } from "../name-fields.js";
import { offlineNotice } from "../offline.js";
import { openExport } from "../spreadsheets/export.js";
import { eveningDetails } from "../spreadsheets/imported-evening.js";
import { removeEvening, updateEvening } from "../storage/store.js";
import { detach, pathOf, send } from "../storage/sync.js";
import { withErrorToast } from "../warnings.js";

/** @typedef {import("../storage/store.js").StoredEvening} StoredEvening @typedef {import("../model/evening.js").EveningState} EveningState */

/** @param {StoredEvening} stored */
function editNames({ id, evening }) {
  const typed = [...evening.names];
  const fields = nameFields(evening, typed, suggestedNames(), (seat, name) => (typed[seat] = name));
  const save = withErrorToast(() => {
    const names = readNames(evening, typed);
    updateEvening(id, (now) => ({ evening: withNames(now.evening, names) }));
    void send(id);
    sheet.close();
  });
  const sheet = openSheet(t("Names"), fields, { actions: button(t("Save"), save, { kind: "primary" }) });
}

/** @param {import("../model/evening.js").Setup} setup */
function showRules(setup) {
  const { rules, catalogue } = gameOf(setup);
  const link = rulesLink(rules.brief(catalogue, setup), location.pathname);
  const actions = button(t("Send the link"), () => shareLink(link), { icon: "link" });
  openSheet(t("House rules"), rulesSummary(rules, setup), { actions });
}

/** @param {StoredEvening} stored */
async function writeOnCopy({ id }) {
  const text = t("This device stops following, and writes on a copy that the others do not see. To write for everybody, ask the writer to hand over.");
  if (await confirmFirst(t("Write on a copy"), text, t("Write on a copy"))) detach(id);
}

/** @param {StoredEvening} stored */
async function remove({ id, live }) {
  if (!(await confirmFirst(t("Delete this evening"), t("It will be gone from this device and from the totals."), t("Delete")))) return;
  // If the server cannot be reached, its copy stays until it expires.
  if (live?.token) api("DELETE", pathOf(live.id), undefined, { token: live.token }).catch(() => {});
  location.hash = "";
  removeEvening(id);
}

/** @param {EveningState} state */
function endEarly({ evening, write }) {
  const after = write?.({ kind: "end" });
  if (after && !after.isOver) gameOf(evening).view.settle?.(after);
}

/** @param {StoredEvening} stored @param {EveningState} state */
export function openMenu(stored, state) {
  const { evening, write, toRedo } = state;
  /** @param {import("../../base/ui/icons.js").IconName} icon @param {string} label @param {() => unknown} action */
  function line(icon, label, action) {
    const choose = () => {
      sheet.close();
      return withErrorToast(action)();
    };
    return button(label, choose, { kind: "line", icon });
  }
  const standing = gameOf(evening).model.savedStanding(evening, state.standing);
  const lines = [
    write && toRedo && line("next", t("Redo: {entry}", { entry: describe(state, toRedo) }), () => write({ kind: "redo" })),
    write && !state.isOver && !state.isEndedEarly && state.deals > 0 && line("flag", t("End the game here"), () => endEarly(state)),
    write ? line("people", t("Names"), () => editNames(stored)) : line("edit", t("Write on a copy"), () => writeOnCopy(stored)),
    line("help", t("How to play"), () => openGuide(evening)),
    line("book", t("House rules"), () => showRules(evening)),
    line("print", t("Print"), () => print()),
    site.server && line("download", t("Export the scores"), () => openExport({ ...evening, standing }, evening.names, evening.started, eveningDetails(state))),
    line("trash", t("Delete this evening"), () => remove(stored)),
  ];
  const sheet = openSheet(t("More"), [h("div", null, lines), offlineNotice()]);
}
