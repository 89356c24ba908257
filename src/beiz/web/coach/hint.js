// A hint at the table: the ranked choices in a sheet, and the best pointed out on the felt.

import { button } from "../base/ui/controls.js";
import { openSheet } from "../base/ui/dialog.js";
import { announce, toast } from "../base/ui/notices.js";
import { messageText } from "../i18n/names.js";
import { t } from "../i18n/translate.js";
import { COACH_REQUEST, drawChoices, failure, thinking } from "./choices.js";
import { coachingOf } from "./plugins.js";

/** Kept so that opening the same hint again does not count as a second one. @type {{version: number, answer: Promise<import("./plugins.js").Hint>} | null} */
let last = null;

/** Tells the style sheet what room the hand leaves: above it, or beside it if that is more. @param {HTMLElement} dialog */
function keepClearOfHand(dialog) {
  const hand = document.querySelector(".game .hand")?.getBoundingClientRect();
  if (!hand) return;
  const beside = hand.left * innerHeight > hand.top * innerWidth;
  dialog.classList.add("hint");
  dialog.style.setProperty("--clear-width", `${beside ? hand.left : innerWidth}px`);
  dialog.style.setProperty("--clear-height", `${beside ? innerHeight : hand.top}px`);
}

/** @param {import("../room/client/table.js").Table} table @param {(actions: string[]) => void} mark */
export async function openHint(table, mark) {
  const { version } = table.state;
  const { game, rules } = table.setup;
  if (!last || last.version !== version) last = { version, answer: table.request("POST", "/hints", { version }, { ...COACH_REQUEST, retries: 0 }) };
  const { answer } = last;
  answer.catch(() => (last = null));
  const coaching = await coachingOf(game);
  const isCurrent = () => table.state.version === version;
  if (!isCurrent()) return;

  /** @type {{hint?: import("./plugins.js").Hint, error?: unknown}} */
  let result = {};
  let picked = "";

  function play() {
    sheet.close();
    table.act(picked).catch((error) => toast(messageText(error)));
  }

  /** @param {string} action */
  function pick(action) {
    picked = action;
    mark([action]);
    sheet.redraw();
  }

  function content() {
    if (result.error) return failure(result.error);
    return result.hint ? drawChoices({ coaching, rules }, result.hint, { picked, pick }) : thinking();
  }
  const actions = () => [button(t("Close"), () => sheet.close()), button(t("Make this move"), play, { kind: "primary", disabled: !picked })];
  const stop = table.watch(() => isCurrent() || sheet.close());
  function onClose() {
    stop();
    removeEventListener("resize", place);
  }
  const sheet = openSheet(t("Hint"), content, { actions, onClose });
  const place = () => keepClearOfHand(sheet.dialog);
  addEventListener("resize", place);
  place();

  result = await answer.then((hint) => ({ hint }), (error) => ({ error }));
  if (!result.hint) return sheet.redraw();
  if (!isCurrent()) return;
  pick(result.hint.choices[0].action);
  announce(t("{name}: {what}", { name: t("Best"), what: coaching.moveName(picked, rules) }));
}
