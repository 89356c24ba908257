// Personal links, which carry a seat to another device.

import { api } from "../base/api.js";
import { button } from "../base/ui/controls.js";
import { copyLink } from "../base/device.js";
import { confirmFirst, openSheet } from "../base/ui/dialog.js";
import { h } from "../base/dom.js";
import { toast } from "../base/ui/notices.js";
import { t } from "../i18n/translate.js";
import { fragmentOf, saveCredentials, credentialsFor } from "./client/credentials.js";

/** A link must not cost this browser the seat that it already holds. @param {string} id @param {string} token */
async function mayReplaceSeat(id, token) {
  const state = await api("GET", `/api/tables/${id}`, undefined, { token, retries: 2 }).catch(() => null);
  const name = state?.table.seats[state.seat]?.name;
  if (!name) toast(t("This personal link does not work. You keep your seat."));
  const text = t("This browser already holds another seat at this table, and would forget it.");
  return Boolean(name) && confirmFirst(t("Play as {name}?", { name }), text, t("Change seats"));
}

/** Takes the tokens out of the address, where they could be shared by mistake. @param {string} id */
export async function readPersonalLink(id) {
  const given = new URLSearchParams(location.hash.slice(1));
  const [token, host] = ["token", "host"].map((name) => given.get(name)?.match(/^[\w-]+/)?.[0]);
  if (!token && !host) return;
  const held = credentialsFor(id);
  const clashes = token && held.token && token !== held.token;
  const seat = token && (!clashes || (await mayReplaceSeat(id, token))) ? token : held.token;
  if (saveCredentials({ id, token: seat, host: held.host ?? host })) {
    history.replaceState(null, "", location.pathname);
  }
}

/** @param {import("./client/table.js").Table} table */
export async function openPersonalLink(table) {
  const invitation = await table.tryRequest("GET", "/invitation");
  const warning = t("This link is your seat: whoever opens it sees your cards. Keep it to yourself.");
  if (invitation) await showLink(t("Move to another device"), warning, invitation.url + fragmentOf(table.credentials));
}

/** @param {string} title @param {string} warning @param {string} url */
export async function showLink(title, warning, url) {
  const drawn = await api("POST", "/api/qr", { text: url }).catch(() => null);
  openSheet(title, [
    h("p", null, warning),
    drawn && h("img", { class: "qr", src: drawn.qr, alt: t("QR code of the link") }),
    h("input", { readonly: true, value: url, dir: "ltr", "aria-label": t("Link") }),
    button(t("Copy link"), () => copyLink(url), { kind: "primary", icon: "link" }),
  ]);
}
