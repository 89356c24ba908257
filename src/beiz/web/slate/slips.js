// A thumb that bounces taps twice. The second tap must not hit the sheet that the first opened,
// nor what lay under the one that it closed.

export function ignoreBounces() {
  /** @type {Element | undefined} */
  let onTop;
  /** @param {MouseEvent} event */
  function screen(event) {
    const now = [...document.querySelectorAll("dialog[open]")].at(-1);
    if (event.detail > 1 && now !== onTop) event.stopPropagation();
    else onTop = now;
  }
  addEventListener("click", screen, { capture: true });
}
