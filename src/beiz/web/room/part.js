// A part of the page that is drawn again only when what it shows has changed. Redrawing at every
// push would close open lists, and swallow a tap that had just begun.

import { fill } from "../base/dom.js";

/**
 * Returns the function that brings `element` up to date.
 * @param {Element} element @param {() => unknown} shows @param {() => import("../base/dom.js").Child} build
 */
export function part(element, shows, build) {
  /** @type {string | undefined} */
  let drawn;
  return () => {
    const wanted = JSON.stringify(shows());
    if (wanted !== drawn) fill(element, build());
    drawn = wanted;
  };
}
