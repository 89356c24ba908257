// Making a table, and sitting down at it.

import { api } from "../../base/api.js";
import { spendTap } from "../../base/double-tap.js";
import { randomId } from "../../base/device.js";
import { toast } from "../../base/ui/notices.js";
import { preferences } from "../../base/preferences.js";
import { say } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";
import { goToTable, keepTicket } from "./credentials.js";

/**
 * Makes the table, takes a seat and goes there.
 * @param {{game: string, players: number, rules?: object, practice?: object}} setup
 * @param {string} [level] of bots on the other seats
 */
export async function openTable(setup, level, seat = 0) {
  const others = [...Array(level ? setup.players : 0).keys()].filter((other) => other !== seat);
  const bots = Object.fromEntries(others.map((other) => [other, level]));
  const sitter = { name: preferences().name || t("Guest"), seat, key: randomId() };
  spendTap();
  try {
    const { id, host_token: host } = await api("POST", "/api/tables", { ...setup, bots });
    keepTicket({ id, host, key: sitter.key });
    const { token } = await api("POST", `/api/tables/${id}/seats`, sitter, { retries: 3 });
    goToTable({ id, host, token });
  } catch (error) {
    toast(say(error));
  }
}
