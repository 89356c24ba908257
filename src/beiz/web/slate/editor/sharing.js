// The dialog that shares a slate with followers, or hands it over to another writer.

import { api } from "../../base/api.js";
import { shareLink } from "../../base/device.js";
import { h } from "../../base/dom.js";
import { button } from "../../base/ui/controls.js";
import { openSheet } from "../../base/ui/dialog.js";
import { t } from "../../i18n/translate.js";
import { findEvening, isFollowed } from "../storage/store.js";
import { pathOf, send, share, stopSharing } from "../storage/sync.js";
import { withErrorToast } from "../warnings.js";

/** @typedef {import("../storage/store.js").StoredEvening & {live: import("../storage/store.js").Live}} Shared */

/** @param {string} url @param {string} text */
async function invitation(url, text) {
  const { qr } = await api("POST", "/api/qr", { text: url });
  return [
    h("p", null, text),
    h("img", { class: "slate-qr", src: qr, alt: t("QR code of the link") }),
    h("input", { value: url, readonly: true, dir: "ltr", "aria-label": t("Link") }),
    button(t("Send the link"), () => shareLink(url), { kind: "primary", icon: "share" }),
  ];
}

/** @param {string} id @param {string} url */
async function handOver(id, url) {
  await send(id);
  const { evening, live } = /** @type {Shared} */ (findEvening(id));
  const offer = { count: evening.entries.length };
  const { code } = await api("POST", `${pathOf(live.id)}/offer`, offer, { token: live.token });
  const text = t("Whoever opens this link writes from then on, and this device follows. It works once.");
  openSheet(t("Hand over"), await invitation(`${url}&take=${code}`, text));
}

/** Shares the evening, if it is not shared yet, and shows its link. @param {import("../storage/store.js").StoredEvening} own */
export async function openSharing(own) {
  if (!own.live) await share(own);
  const stored = /** @type {Shared} */ (findEvening(own.id));
  const { url } = await api("GET", pathOf(stored.live.id));
  /** @param {() => Promise<void>} action */
  const thenClose = (action) => withErrorToast(() => action().then(() => sheet.close()));
  const forTheWriter = h(
    "div",
    { class: "slate-pair" },
    button(t("Hand over"), thenClose(() => handOver(stored.id, url))),
    button(t("Stop sharing"), thenClose(() => stopSharing(stored.id))),
  );
  const text = t("Anyone with this link sees the slate as it is written, and cannot change it.");
  const sheet = openSheet(t("Follow live"), [await invitation(url, text), !isFollowed(stored) && forTheWriter]);
}
