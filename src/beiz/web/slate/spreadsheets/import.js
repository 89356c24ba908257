// Imports a spreadsheet as an evening. The page uploads the file, and the server reads it.

import { api } from "../../base/api.js";
import { h } from "../../base/dom.js";
import { button, choice, toggle } from "../../base/ui/controls.js";
import { openSheet } from "../../base/ui/dialog.js";
import { messageText } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";
import { gameOf, games } from "../plugins.js";
import { readOnlyState } from "../model/evening.js";
import { warning } from "../warnings.js";
import { SHEET_TIMEOUT_MS } from "./export.js";
import { importedEvening, keepImported } from "./imported-evening.js";

const MAX_SHEET_MB = 5;

/** Previews the file before storing it, since a spreadsheet often does not say how it is scored. @param {File} file */
export async function importSheet(file, keep = keepImported) {
  if (file.size > MAX_SHEET_MB * 1e6) throw new Error(t("A sheet may take at most {limit} MB.", { limit: MAX_SHEET_MB }));
  const [game] = [...games].filter(([, { model }]) => model.entriesFor).map(([name]) => name);
  const { catalogue, view, rules } = gameOf({ game });
  const { ruleFields } = await import(`../../games/${game}/slate/sheet-options.js`);
  const options = { preset: "", written: false, tens: false, tab: "" };
  /** @type {Record<string, string | number>} */
  const houseRules = {};
  let showsRules = false;
  /** @type {[string, string][]} */
  let tabs = [];
  let latestRequest = 0;
  let isReading = true;
  /** @type {{evening: import("../model/evening.js").Evening | null, warnings: any[]} | null} */
  let preview = null;

  async function read() {
    const query = new URLSearchParams(Object.entries(options).filter(([, value]) => value).map((option) => option.map(String)));
    for (const [name, value] of Object.entries(houseRules)) if (value !== "") query.append("rule", `${name}=${value}`);
    const found = await api("POST", `/api/sheets/import?${query}`, file, { timeout: SHEET_TIMEOUT_MS });
    return importedEvening(found, game);
  }

  /** @param {Partial<typeof options> & {rules?: typeof houseRules}} changes @returns {Promise<void>} */
  async function readWith({ rules: changedRules, ...changes }) {
    Object.assign(options, changes);
    Object.assign(houseRules, changedRules);
    isReading = true;
    sheet.redraw();
    const request = ++latestRequest;
    const outcome = await read().catch((error) => ({ evening: null, warnings: [error] }));
    if (request !== latestRequest) return;
    /** @type {string[] | undefined} */
    const several = outcome.warnings[0]?.params?.tabs;
    if (several) {
      tabs = several.map((name) => [name, name]);
      return readWith({ tab: several[0] });
    }
    [preview, isReading] = [outcome, false];
    sheet.redraw();
  }

  /** @returns {import("../../base/dom.js").Child} */
  function content() {
    if (!preview) return null;
    /** @type {[string, string][]} */
    const presets = Object.entries(catalogue.presets).map(([name, preset]) => [name, `${name}: ${rules.headline({ game, ...preset })}`]);
    const offer = preview.warnings.find((each) => each.params?.offer)?.params.offer;
    const setRule = (/** @type {string} */ name, /** @type {string | number} */ value) => readWith({ rules: { [name]: value } });
    const ontoggle = (/** @type {{currentTarget: HTMLDetailsElement}} */ event) => (showsRules = event.currentTarget.open);
    return [
      // What can be put right comes first, so that it is seen on a phone.
      preview.warnings.filter((each) => each.params?.offer).map((each) => warning(messageText(each))),
      offer && button(t("Read it that way"), () => readWith(offer), { kind: "primary", "data-key": "offer" }),
      preview.warnings.filter((each) => !each.params?.offer).map((each) => warning(messageText(each))),
      tabs.length > 0 && choice(t("Tab of the workbook"), tabs, options.tab, (tab) => readWith({ tab })),
      choice(t("Slate"), [["", t("Automatic")], ...presets], options.preset, (preset) => readWith({ preset })),
      toggle(t("The cells are already rounded and multiplied"), options.written, (written) => readWith({ written, tens: false })),
      toggle(t("The cells are in tens, but not multiplied"), options.tens, (tens) => readWith({ tens, written: false })),
      h(
        "details",
        { open: showsRules, ontoggle, "data-key": "rules" },
        h("summary", null, t("House rules")),
        ruleFields(catalogue, houseRules, preview.evening?.rules ?? {}, setRule),
      ),
      preview.evening && view.board(readOnlyState(preview.evening)),
    ];
  }

  function store() {
    if (preview?.evening) keep(preview.evening);
    sheet.close();
  }
  const actions = () => button(t("Keep this slate"), store, { kind: "primary", disabled: isReading || !preview?.evening });
  const sheet = openSheet(file.name, content, { actions });
  await readWith({});
}
