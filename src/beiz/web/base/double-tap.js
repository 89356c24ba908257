// Ignores the second tap of an accidental double tap. It must not hit the sheet that the first opened,
// what lay under the one that it closed, or the card or button that a move has put in its place.

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;

let blocked = false;

/** Call this when the current tap changes what lies under it, so that a second tap does nothing. */
export function blockDoubleTap() {
  blocked = true;
}

/** An iPhone does not count taps as other browsers do. @param {MouseEvent} first @param {MouseEvent} second */
const areClose = (first, second) =>
  second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP_PIXELS;

export function guardAgainstDoubleTaps() {
  /** @type {{event: MouseEvent, sheet?: Element} | undefined} */
  let last;
  let byFinger = false;

  /** @param {MouseEvent} event */
  function filterClick(event) {
    if (!event.detail) return; // a key, or a script
    const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
    const repeats = last && (event.detail > 1 || (byFinger && areClose(last.event, event)));
    if (repeats && (blocked || sheet !== last?.sheet)) {
      event.stopPropagation();
      event.preventDefault();
    } else [last, blocked] = [{ event, sheet }, false];
  }
  addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"), { capture: true });
  addEventListener("click", filterClick, { capture: true });
}
