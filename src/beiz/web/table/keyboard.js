// Keyboard control: arrows move within a group of buttons, and the focus moves on when its button goes.

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {HTMLElement} frame @param {() => void} escape */
export function handleKeys(frame, escape) {
  frame.tabIndex = -1;
  frame.addEventListener("keydown", (event) => {
    if (event.key === "Escape") return escape();
    if (!Object.hasOwn(STEPS, event.key) || event.altKey || event.metaKey) return;
    const focused = /** @type {HTMLButtonElement} */ (event.target);
    const group = focused === frame ? frame.querySelector(".hand") : focused.closest("[data-arrows]");
    const buttons = [...(group?.querySelectorAll("button") ?? [])];
    if (!buttons.length) return;
    event.preventDefault();
    buttons.at((buttons.indexOf(focused) + STEPS[event.key]) % buttons.length)?.focus();
  });
}

/**
 * Calls `redraw`. If that takes the focus away, the frame holds it until there is a move to make.
 * An element with `data-wanted` is brought into sight when it appears, and takes a keyboard's focus.
 * @param {HTMLElement} frame @param {() => void} redraw
 */
export function keepFocus(frame, redraw) {
  const had = document.activeElement;
  const inside = frame.contains(had);
  const byKeyboard = inside && had?.matches(":focus-visible");
  const wanted = new Set(frame.querySelectorAll("[data-wanted]"));
  redraw();
  const arrived = [...frame.querySelectorAll("[data-wanted]")].findLast((element) => !wanted.has(element));
  arrived?.scrollIntoView({ block: "nearest" });
  if (!inside) return;

  const stays = had instanceof HTMLElement && had !== frame && frame.contains(had) && had.offsetParent !== null;
  const moves = [...frame.querySelectorAll(".legal, .primary")];
  const next = byKeyboard ? (arrived?.querySelector("button") ?? (stays ? null : moves[0])) : null;
  const target = next instanceof HTMLElement ? next : stays ? had : frame;
  if (target !== document.activeElement) target.focus({ preventScroll: target !== next });
}
