// What the browser prints in place of the page. print.css hides everything else.

import { h } from "../base/dom.js";
import { patch } from "../base/patch.js";
import { toast } from "../base/ui/notices.js";
import { t } from "../i18n/translate.js";
import { loopbackWarning } from "../room/lobby/invitation.js";
import { qrCode } from "./requests.js";

/** @typedef {import("../base/dom.js").Child} Child */

const CARDS_A_PAGE = 4;

export const printout = h("div", { class: "slate-printout club-printout" });

/** @param {...Child} content */
export async function printOut(...content) {
  patch(printout, ...content);
  await Promise.all([...printout.querySelectorAll("img")].map((image) => image.decode()));
  print();
  // Phones lay out the paper only after `afterprint`, so the printout stays until the page is used again.
  addEventListener("pointerdown", () => patch(printout), { once: true });
}

/** Prints cards to cut out, each with a QR code. @param {{content: Child, url: string | null, caption: string}[]} cards */
export async function printCards(cards) {
  toast(cards.map(({ url }) => url && loopbackWarning(url)).find(Boolean) || t("Preparing the pages…"));
  const drawn = [];
  for (const { content, url, caption } of cards) {
    const code = url && h("figure", null, h("img", { src: await qrCode(url), alt: t("QR code of the link") }), h("figcaption", null, caption));
    drawn.push(h("section", { class: "printed-card" }, h("div", null, content), code));
  }
  const pages = [];
  while (drawn.length) pages.push(h("div", { class: "printed-cards" }, drawn.splice(0, CARDS_A_PAGE)));
  await printOut(pages);
}
