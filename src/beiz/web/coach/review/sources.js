// Where a game to review comes from: a table's finished deals, or a file.

import { api } from "../../base/api.js";
import { load, save } from "../../base/storage.js";
import { credentialsFor } from "../../room/client/credentials.js";
import { COACH_REQUEST } from "../choices.js";

/**
 * @typedef {object} Source
 * @property {import("./model.js").Outline} outline
 * @property {{name?: string | null, bot?: string | null}[]} seats
 * @property {number} seat Whose decisions to judge at first.
 * @property {boolean} running Whether the game is still being played.
 */

const KEY = "review-file.1";

/** @param {Blob} record */
const fetchOutline = (record) => api("POST", "/api/reviews", record, COACH_REQUEST);

/** @param {string} id @returns {Promise<Source>} */
export async function fromTable(id) {
  const path = `/api/tables/${id}`;
  const stateFor = (/** @type {string | undefined} */ token) => api("GET", path, undefined, { token, retries: 2 });
  const [state, outline] = await Promise.all([
    stateFor(credentialsFor(id).token).catch(() => stateFor(undefined)),
    api("GET", `${path}/record`, undefined, { token: credentialsFor(id).token, blob: true, retries: 2 }).then(fetchOutline),
  ]);
  const seats = state.table.seats.map((/** @type {any} */ { name, bot }) => ({ name, bot }));
  return { outline, seats, seat: state.seat ?? 0, running: !state.is_over };
}

/** @param {Blob} record @returns {Promise<Source>} */
export async function fromFile(record) {
  const outline = await fetchOutline(record);
  return { outline, seats: Array(outline.players).fill({}), seat: 0, running: false };
}

/** The records in a file: one on each line, as logs have them, or else the whole file. @param {Blob} file */
export async function recordsIn(file) {
  const lines = (await file.text()).split("\n").filter((line) => line.trim());
  const oneToALine = lines.length > 1 && lines.every((line) => /^\{.*\}\s*$/.test(line));
  return oneToALine ? lines.map((line) => new Blob([line])) : [file];
}

/** Keeps a record, so that the review survives a reload and a practice game. @param {Blob} record */
export const keepFile = async (record) => save(KEY, await record.text());

export function keptFile() {
  const text = load(KEY, "");
  return text ? new Blob([text]) : null;
}
