// A table's code, link and QR code.

import { button } from "../../base/ui/controls.js";
import { copyLink, shareLink } from "../../base/device.js";
import { h } from "../../base/dom.js";
import { t } from "../../i18n/translate.js";

const THIS_COMPUTER = /^(localhost|127\..*|\[::1\])$/;

/** Says what to do if no other device can open this link. @param {string} url */
export const loopbackWarning = (url) =>
  THIS_COMPUTER.test(new URL(url).hostname) &&
  t("Only this computer can open the link. For friends on your network, start the server with: {command}", { command: "beiz serve --host 0.0.0.0" });

/** @param {import("../client/table.js").Table} table */
export function invitation(table) {
  const { url, code, qr } = table.invitation ?? { url: location.origin + location.pathname, code: table.state.table.code };
  const { host } = new URL(url);
  return h(
    "div",
    { class: "invitation" },
    qr ? h("img", { class: "qr", src: qr, alt: t("QR code of the link") }) : h("div", { class: "qr" }),
    h(
      "div",
      { class: "invitation-code" },
      h("small", null, t("Table code")),
      h("strong", { dir: "ltr", translate: "no" }, code),
    ),
    h("small", null, t("Friends scan this, open the link, or type the code at {address}.", { address: host })),
    h(
      "div",
      { class: "cluster" },
      button(t("Copy link"), () => copyLink(url), { kind: "grow", icon: "link" }),
      "share" in navigator && button(t("Share"), () => shareLink(url), { kind: "grow", icon: "share" }),
    ),
    qr && loopbackWarning(url) && h("small", null, loopbackWarning(url)),
  );
}
