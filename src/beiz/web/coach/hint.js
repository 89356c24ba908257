// A hint at the table: the ranked choices in a sheet, and the best pointed out on the felt.

import { button } from "../base/ui/controls.js";
import { openSheet } from "../base/ui/dialog.js";
import { announce, toast } from "../base/ui/notices.js";
import { say } from "../i18n/names.js";
import { t } from "../i18n/translate.js";
import { THINKING, drawChoices, failure, thinking } from "./choices.js";
import { coachingOf } from "./plugins.js";

/** Looking at a hint again is not another hint. @type {{version: number, answer: Promise<import("./plugins.js").Hint>} | null} */
let last = null;

/** @param {import("../room/client/table.js").Table} table @param {(actions: string[]) => void} mark */
export async function openHint(table, mark) {
  const { version } = table.state;
  const { game, rules } = table.setup;
  if (!last || last.version !== version) last = { version, answer: table.request("POST", "/hints", { version }, { ...THINKING, retries: 0 }) };
  const { answer } = last;
  answer.catch(() => (last = null));
  const coaching = await coachingOf(game);
  const isCurrent = () => table.state.version === version;
  if (!isCurrent()) return;

  let picked = "";
  function play() {
    sheet.close();
    table.act(picked).catch((error) => toast(say(error)));
  }
  const make = button(t("Make this move"), play, { kind: "primary", disabled: true });
  const actions = [button(t("Close"), () => sheet.close()), make];
  const stop = table.watch(() => isCurrent() || sheet.close());
  const sheet = openSheet(t("Hint"), thinking(), { actions, onClose: stop });

  /** @param {string} action */
  function pick(action) {
    picked = action;
    make.disabled = false;
    mark([action]);
  }
  try {
    const hint = await answer;
    if (!isCurrent()) return;
    sheet.show(drawChoices({ coaching, rules }, hint, pick));
    pick(hint.choices[0].action);
    announce(t("{name}: {what}", { name: t("Best"), what: coaching.moveName(picked, rules) }));
  } catch (error) {
    sheet.show(failure(error));
  }
}
