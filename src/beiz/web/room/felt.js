// Hands the table's states to the game's screen, and the screen's moves to the table.

import { h } from "../base/dom.js";
import { announce, toast } from "../base/ui/notices.js";
import { preferences } from "../base/preferences.js";

/**
 * @param {import("./context.js").Visit} visit
 * @returns {import("./context.js").Piece & {mark(actions: string[]): void}}
 */
export function felt({ table, createScreen }) {
  const root = h("div", { class: "room-felt" });
  /** @type {{show(state: any): void, destroy(): void} | undefined} */
  let screen;
  let marks = { version: -1, actions: /** @type {string[]} */ ([]) };
  /** @type {unknown[]} */
  let shown = [];

  const act = (/** @type {string} */ action) => table.act(action);

  function update() {
    const { state } = table;
    const wanted = [state, marks, preferences()];
    if (wanted.every((each, index) => each === shown[index])) return;
    shown = wanted;
    // Made only now, since a screen measures its root, which must be on the page.
    screen ??= createScreen(root, { act, preferences, notify: toast, announce });
    screen?.show(marks.version === state.version ? { ...state, marked: marks.actions } : state);
  }

  /** With the focus nowhere, the screen's keys still work. @param {KeyboardEvent} event */
  function passKey(event) {
    const keys = root.firstElementChild;
    const meant = event.target === document.body && /^(Arrow|Escape)/.test(event.key);
    if (!meant || !(keys instanceof HTMLElement)) return;
    keys.focus();
    keys.dispatchEvent(new KeyboardEvent("keydown", event));
  }
  addEventListener("keydown", passKey);

  return {
    element: root,
    update,
    destroy() {
      removeEventListener("keydown", passKey);
      screen?.destroy();
    },
    /** Points these actions out until the next move. */
    mark(actions) {
      marks = { version: table.state.version, actions };
      update();
    },
  };
}
