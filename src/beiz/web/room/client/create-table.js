// Creates a table, and takes a seat at it.

import { api } from "../../base/api.js";
import { blockDoubleTap } from "../../base/double-tap.js";
import { toast } from "../../base/ui/notices.js";
import { preferences } from "../../base/preferences.js";
import { messageText } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";
import { takeSeat } from "../../players/seats.js";
import { goToTable, saveCredentials } from "./credentials.js";

/**
 * Makes the table, takes a seat and goes there.
 * @param {{game: string, players: number, rules?: object, practice?: object}} setup
 * @param {string} [level] of bots on the other seats
 */
export async function openTable(setup, level, seat = 0) {
  const others = [...Array(level ? setup.players : 0).keys()].filter((other) => other !== seat);
  const bots = Object.fromEntries(others.map((other) => [other, level]));
  blockDoubleTap();
  try {
    const { id, host_token: host } = await api("POST", "/api/tables", { ...setup, bots });
    saveCredentials({ id, host });
    const { token } = await takeSeat(id, preferences().name || t("Guest"), seat);
    goToTable({ id, host, token });
  } catch (error) {
    toast(messageText(error));
  }
}
