// Moving a player to another device: one device shows a link, and the other opens it.

import { api } from "../base/api.js";
import { copyLink, randomId } from "../base/device.js";
import { h } from "../base/dom.js";
import { button } from "../base/ui/controls.js";
import { confirmFirst, openSheet } from "../base/ui/dialog.js";
import { toast } from "../base/ui/notices.js";
import { messageText } from "../i18n/names.js";
import { t } from "../i18n/translate.js";
import { asPlayer, becomePlayer, currentPlayer, deviceLabel } from "./identity.js";

/** @param {() => unknown} onClose */
export async function offerLink(onClose) {
  const { url, qr, seconds } = await asPlayer("POST", "/api/me/links", undefined, { retries: 1 });
  const content = [
    h("p", null, t("Scan this with your other device. Whoever opens the link plays as you, so keep it to yourself. It works once, within {minutes} minutes.", { minutes: seconds / 60 })),
    h("img", { class: "link-qr", src: qr, alt: t("QR code of the link") }),
    h("input", { readonly: true, value: url, dir: "ltr", "aria-label": t("Link") }),
    button(t("Copy link"), () => copyLink(url), { kind: "primary", icon: "link" }),
  ];
  openSheet(t("Add a device"), content, { onClose });
}

/** Opens the link in the address, if there is one. Says whether this device is now another player. */
export async function followLink() {
  const code = new URLSearchParams(location.hash.slice(1)).get("link")?.match(/^[\w-]+/)?.[0];
  if (!code) return false;
  try {
    return await join(code);
  } catch (error) {
    toast(messageText(error));
    return false;
  }
}

/** It asks first, so that neither a chat app's preview nor a stranger's link changes anything. @param {string} code */
async function join(code) {
  const present = await currentPlayer();
  const { id, name } = await api("POST", "/api/links", { code }, { retries: 2 });
  history.replaceState(null, "", location.pathname);
  if (present?.id === id) {
    toast(t("Open this link on your other device."));
    return false;
  }
  const text = present
    ? t("This device plays as {present}. Its games and clubs will go to {name}, for good. Only agree if the link comes from a device of your own.", { present: present.name, name })
    : t("This device will show the games of {name}, and can play on in them.", { name });
  if (!(await confirmFirst(t("Play as {name}?", { name }), text, present ? t("Merge the two") : t("Add this device")))) return false;
  const added = await api("POST", "/api/devices", { code, device: deviceLabel(), key: randomId() }, { retries: 3 });
  if (present) await mergeInto(added, present);
  else becomePlayer(added);
  return true;
}

/**
 * The browser keeps its present token, so that its seats' tokens stay valid, and gives the new one up.
 * @param {import("./identity.js").Player & {device: string}} added @param {import("./identity.js").Player} present
 */
async function mergeInto(added, present) {
  try {
    await api("POST", "/api/me/merge", { token: present.token }, { token: added.token, retries: 2, timeout: 120_000 });
    becomePlayer({ ...added, token: present.token });
  } finally {
    await api("DELETE", `/api/me/devices/${added.device}`, undefined, { token: added.token });
    await asPlayer("PUT", "/api/me/cookie");
  }
}
