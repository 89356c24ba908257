// Lets the user choose a file.

import { h } from "./dom.js";

// Attached outside the redrawn part of the page, because Safari ignores a file input that has left the document.
const picker = h("input", { type: "file", hidden: true });

/** @param {string} accept @param {(file: File) => unknown} use is not called if the user backs out */
export function chooseFile(accept, use) {
  Object.assign(picker, { accept, value: "", onchange: () => picker.files?.[0] && use(picker.files[0]) });
  document.body.append(picker);
  picker.click();
}
