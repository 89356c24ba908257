// A thumb that bounces taps twice. The second tap must not hit the sheet that the first opened,
// what lay under the one that it closed, or the card or button that a move has put in its place.

const BOUNCE_MS = 300;
const BOUNCE_PIXELS = 24;

let spent = false;

/** Says that the running tap has changed what lies under it, so that a bounce must do nothing. */
export function spendTap() {
  spent = true;
}

/** An iPhone does not count taps as other browsers do. @param {MouseEvent} first @param {MouseEvent} second */
const areClose = (first, second) =>
  second.timeStamp - first.timeStamp < BOUNCE_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < BOUNCE_PIXELS;

export function ignoreBounces() {
  /** @type {{event: MouseEvent, sheet?: Element} | undefined} */
  let last;
  let byFinger = false;

  /** @param {MouseEvent} event */
  function screen(event) {
    if (!event.detail) return; // a key, or a script
    const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
    const repeats = last && (event.detail > 1 || (byFinger && areClose(last.event, event)));
    if (repeats && (spent || sheet !== last?.sheet)) {
      event.stopPropagation();
      event.preventDefault();
    } else [last, spent] = [{ event, sheet }, false];
  }
  addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"), { capture: true });
  addEventListener("click", screen, { capture: true });
}
