// The note beside the lesson's table: the step's text, a progress bar, and the buttons for back and next.

import { h } from "../base/dom.js";
import { button, iconButton, iconLink } from "../base/ui/controls.js";
import { t } from "../i18n/translate.js";

/** @typedef {import("./lesson.js").Progress} Progress @typedef {{back(): void, next(): void, finish(): unknown}} Actions */

/** @param {Progress} progress @param {Actions} actions */
function nextControl({ steps, number, watching }, actions) {
  if (watching) return null;
  if (steps[number].asks) return h("small", null, t("Your turn."));
  if (number < steps.length - 1) return button(t("Next"), actions.next, { kind: "primary" });
  return button(t("Play a real game"), actions.finish, { kind: "primary" });
}

/** @param {Progress} progress @param {Actions} actions */
export function drawNote(progress, actions) {
  const { steps, number, watching, correction } = progress;
  const close = iconLink("close", t("Close"), "/learn/", "lesson-close");
  const back = iconButton("undo", t("One step back"), actions.back, { disabled: number === 0 });
  const bar = h("div", {
    class: "lesson-progress",
    role: "progressbar",
    "aria-label": t("Guided first game"),
    "aria-valuemin": 1,
    "aria-valuenow": number + 1,
    "aria-valuemax": steps.length,
    style: { "--done": (number + 1) / steps.length },
  });
  return h(
    "section",
    { class: ["lesson-note", correction !== null && "correcting"], tabindex: -1, "data-step": watching ? "" : number },
    h("p", { class: "lesson-text", "aria-live": "polite" }, watching ? t("Watch the table…") : (correction ?? steps[number].text)),
    h("div", { class: "lesson-back" }, close, back),
    bar,
    h("div", { class: "lesson-next" }, nextControl(progress, actions)),
  );
}

/** Moves the focus to where the learner acts next, unless they are stepping back or have a dialog open. */
export function focusNextAction() {
  if (document.querySelector("dialog[open], .lesson-back button:focus")) return;
  const target = [".lesson-next button", ".game .marked", ".game:not(:focus-within)"].map((selector) => document.querySelector(selector)).find(Boolean);
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}
