// Taking over from a host who is gone, and the host's new link for a player who has lost theirs.

import { randomId } from "../base/device.js";
import { confirmFirst } from "../base/ui/dialog.js";
import { t } from "../i18n/translate.js";
import { fragmentOf } from "./client/credentials.js";
import { showLink } from "./personal-link.js";

/** @typedef {import("./client/table.js").Table} Table */

/** @param {Table} table */
export const mayTakeOver = (table) => table.state.table.host_gone && table.isSeated && !table.isHost && !table.state.is_over;

/** @param {Table} table */
export const takeOver = (table) => table.tryRequest("POST", "/host", {});

/** @param {Table} table @param {number} seat */
export async function giveNewLink(table, seat) {
  const named = { name: table.nameOf(seat) };
  const title = t("New link for {name}", named);
  const text = t("For a player who has lost their phone or link. The old link stops working, and everybody is told.");
  if (!(await confirmFirst(title, text, t("Make a new link")))) return;
  const invitation = await table.tryRequest("GET", "/invitation");
  const given = invitation && (await table.tryAsHost("POST", `/seats/${seat}/link`, { key: randomId() }));
  if (!given) return;
  const url = invitation.url + fragmentOf({ id: table.id, token: given.token });
  await showLink(title, t("Whoever opens this link takes the seat and sees its cards. Give it to {name} alone.", named), url);
}
