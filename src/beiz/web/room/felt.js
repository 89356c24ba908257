// Hands the table's states to the game's screen, and the screen's moves to the table.

import { preferences } from "../base/preferences.js";
import { announce, toast } from "../base/ui/notices.js";

/** With the focus nowhere, the screen's keys still work. @param {HTMLElement} root @param {KeyboardEvent} event */
function forwardKey(root, event) {
  const frame = root.firstElementChild;
  const meant = event.target === document.body && /^(Arrow|Escape)/.test(event.key);
  if (!meant || !(frame instanceof HTMLElement)) return;
  frame.focus();
  frame.dispatchEvent(new KeyboardEvent("keydown", event));
}

/** @param {import("./context.js").TableContext} context */
export function createFelt({ table, createScreen }) {
  /** @type {{show(state: any): void} | undefined} */
  let screen;
  let marks = { version: -1, actions: /** @type {string[]} */ ([]) };

  const act = (/** @type {string} */ action) => table.act(action);

  function showState() {
    const { state } = table;
    screen?.show(marks.version === state.version ? { ...state, marked: marks.actions } : state);
  }

  return {
    /** @param {HTMLElement} root Must be on the page, since the screen measures it. */
    show(root) {
      if (!screen) {
        screen = createScreen(root, { act, preferences, notify: toast, announce });
        addEventListener("keydown", (event) => forwardKey(root, event));
      }
      showState();
    },

    /** Highlights these actions until the next move. @param {string[]} actions */
    mark(actions) {
      marks = { version: table.state.version, actions };
      showState();
    },
  };
}
