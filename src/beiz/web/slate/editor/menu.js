// What is seldom needed during an evening.

import { button } from "../../base/ui/controls.js";
import { shareLink } from "../../base/device.js";
import { confirmFirst, openSheet } from "../../base/ui/dialog.js";
import { h } from "../../base/dom.js";
import { openGuide } from "../../learn/guide/guide.js";
import { rulesLink } from "../../rules/links.js";
import { houseRules } from "../../rules/summary.js";
import { t } from "../../i18n/translate.js";
import { change, discard } from "../storage/store.js";
import { describe } from "../model/evening.js";
import { openExport } from "../spreadsheets/export.js";
import { gameOf, site } from "../games.js";
import { detach, send } from "../storage/sync.js";
import { nameFields } from "../name-fields.js";
import { explained, offlineNotice } from "../warnings.js";
import { withdraw } from "./sharing.js";

/** @typedef {import("../storage/store.js").Kept} Kept @typedef {import("./editor.js").Desk} Desk */

/** @param {Kept} kept */
function editNames({ id, evening }) {
  const fields = nameFields(evening, [...evening.names]);
  const save = explained(() => {
    const names = fields.read();
    change(id, (now) => ({ evening: { ...now.evening, names } }));
    void send(id);
    sheet.close();
  });
  const sheet = openSheet(t("Names"), fields.element, { actions: button(t("Save"), save, { kind: "primary" }) });
}

/** @param {import("../model/evening.js").Setup} setup */
async function showRules(setup) {
  const { rules, catalogue } = gameOf(setup);
  const link = rulesLink(rules.brief(catalogue, setup), location.pathname);
  const actions = button(t("Send the link"), () => shareLink(link), { icon: "link" });
  openSheet(t("House rules"), await houseRules(setup), { actions });
}

/** @param {Kept} kept */
async function goOnAlone({ id }) {
  const text = t("This device stops following, and writes on a copy that the others do not see. To write for everybody, ask the writer to hand over.");
  if (await confirmFirst(t("Write on a copy"), text, t("Write on a copy"))) detach(id);
}

/** @param {Kept} kept */
async function remove({ id, evening, live }) {
  if (!(await confirmFirst(t("Delete this evening"), t("It will be gone from this device and from the totals."), t("Delete")))) return;
  // Out of reach, the server's copy stays until it expires.
  if (live?.token) withdraw({ id, evening, live }).catch(() => {});
  location.hash = "";
  discard(id);
}

/** @param {Kept} kept @param {Desk} desk */
export function openMenu(kept, desk) {
  const { evening, write, toRedo } = desk;
  /** @param {import("../../base/ui/icons.js").IconName} icon @param {string} label @param {() => unknown} action */
  function line(icon, label, action) {
    const choose = () => {
      sheet.close();
      return explained(action)();
    };
    return button(label, choose, { kind: "line", icon });
  }
  const standing = gameOf(evening).keeping.saved(evening, desk.standing);
  const lines = [
    write && toRedo && line("next", t("Redo: {entry}", { entry: describe(desk, toRedo) }), () => write({ kind: "redo" })),
    write && !desk.isOver && desk.deals > 0 && line("flag", t("End the game here"), () => write({ kind: "end" })),
    write ? line("people", t("Names"), () => editNames(kept)) : line("edit", t("Write on a copy"), () => goOnAlone(kept)),
    line("help", t("How to play"), () => openGuide(evening)),
    line("book", t("House rules"), () => showRules(evening)),
    line("print", t("Print"), () => print()),
    site.server && line("download", t("Export the scores"), () => openExport({ ...evening, standing }, evening.names, evening.started)),
    line("trash", t("Delete this evening"), () => remove(kept)),
  ];
  const sheet = openSheet(t("More"), [h("div", null, lines), offlineNotice()]);
}
