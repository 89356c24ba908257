// A thumb that bounces taps twice. The second tap must not hit what lay under the sheet that the first closed.

export function ignoreBounces() {
  /** @type {HTMLDialogElement | null} */
  let tappedIn = null;
  /** @param {MouseEvent} event */
  function screen(event) {
    if (event.detail > 1 && tappedIn && !tappedIn.open) event.stopPropagation();
    else tappedIn = event.target instanceof Element ? event.target.closest("dialog") : null;
  }
  addEventListener("click", screen, { capture: true });
}
