// Short messages: a toast for everybody, an announcement for screen readers alone.

import { h } from "../dom.js";

const toasts = h("div", { class: "toasts", role: "status" });
const spoken = h("div", { class: "unseen", "aria-live": "polite", "data-announcer": true });
const notices = h("div", null, toasts, spoken);
const SPOKEN_KEPT = 8;

/** A modal dialog covers and silences the rest of the page, so notices move into the top one. */
export function prepareNotices() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (notices.parentElement !== top) top.append(notices);
}

/** Shows a message for long enough to read it. @param {import("../dom.js").Child} text */
export function toast(text) {
  prepareNotices();
  const note = h("p", { class: "toast" }, text);
  const others = [...toasts.children].filter((old) => old.textContent !== note.textContent);
  for (const old of [...toasts.children]) if (old !== others.at(-1)) old.remove();
  toasts.append(note);
  setTimeout(() => note.remove(), 2500 + 45 * String(note.textContent).length);
}

/** @param {string} text */
export function announce(text) {
  prepareNotices();
  spoken.append(h("p", null, text));
  if (spoken.children.length > SPOKEN_KEPT) spoken.firstElementChild?.remove();
}
