// The note beside the lesson's table: the step's text, a progress bar, and the buttons for back and next.

import { fill, h } from "../base/dom.js";
import { button, iconButton, iconLink } from "../base/ui/controls.js";
import { t } from "../i18n/translate.js";

/** @param {{back(): void, next(): void, finish(): unknown}} actions */
export function createNote(actions) {
  const text = h("p", { class: "lesson-words", "aria-live": "polite" });
  const back = iconButton("undo", t("One step back"), actions.back);
  const out = iconLink("close", t("Close"), "/learn/", "lesson-out");
  const progress = h("div", { class: "lesson-progress", role: "progressbar", "aria-label": t("Guided first game"), "aria-valuemin": 1 });
  const on = h("div", { class: "lesson-on" });
  const element = h("section", { class: "lesson-note", tabindex: -1 }, text, h("div", { class: "lesson-back" }, out, back), progress, on);

  /** @param {import("./lesson.js").Progress} place */
  function nextControl({ steps, number, watching }) {
    if (watching) return null;
    if (steps[number].asks) return h("small", null, t("Your turn."));
    if (number < steps.length - 1) return button(t("Next"), actions.next, { kind: "primary" });
    return button(t("Play a real game"), actions.finish, { kind: "primary" });
  }

  /** @param {import("./lesson.js").Progress} place */
  function update(place) {
    const { steps, number, watching, correction } = place;
    const started = "step" in element.dataset;
    text.textContent = watching ? t("Watch the table…") : (correction ?? steps[number].text);
    back.disabled = number === 0;
    element.dataset.step = watching ? "" : String(number);
    element.classList.toggle("correcting", correction !== null);
    progress.style.setProperty("--done", String((number + 1) / steps.length));
    progress.setAttribute("aria-valuenow", String(number + 1));
    progress.setAttribute("aria-valuemax", String(steps.length));
    fill(on, nextControl(place));
    if (!started || watching || document.querySelector("dialog[open]")) return;
    // The focus goes where the next thing is done.
    const heir = on.querySelector("button") ?? document.querySelector(".game .marked") ?? document.querySelector(".game:not(:focus-within)");
    if (heir instanceof HTMLElement && document.activeElement !== back) heir.focus({ preventScroll: true });
  }

  return { element, update };
}
