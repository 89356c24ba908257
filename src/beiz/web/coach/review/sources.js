// Where a game to review comes from: a table's finished deals, or a file.

import { api } from "../../base/api.js";
import { load, save } from "../../base/storage.js";
import { credentialsFor } from "../../room/client/credentials.js";
import { COACH_REQUEST } from "../choices.js";
import { fetchKeptReview } from "../kept-reviews.js";

/**
 * @typedef {object} Source
 * @property {import("./model.js").Outline} outline
 * @property {{name?: string | null, bot?: string | null}[]} seats
 * @property {number} seat Whose decisions to judge at first.
 * @property {boolean} running Whether the game is still being played.
 * @property {import("../kept-reviews.js").KeptReview & {table: string}} [own] If the reader played this game, and the server keeps its review.
 */

const KEY = "review-file.1";

/** @param {Blob} record */
const fetchOutline = (record) => api("POST", "/api/reviews", record, COACH_REQUEST);

/** @param {string} id @returns {Promise<Source>} */
export async function fromTable(id) {
  const path = `/api/tables/${id}`;
  const stateFor = (/** @type {string | undefined} */ token) => api("GET", path, undefined, { token, retries: 2 });
  const [state, outline, kept] = await Promise.all([
    stateFor(credentialsFor(id).token).catch(() => stateFor(undefined)),
    api("GET", `${path}/record`, undefined, { token: credentialsFor(id).token, blob: true, retries: 2 }).then(fetchOutline),
    fetchKeptReview(id),
  ]);
  const seats = state.table.seats.map((/** @type {any} */ { name, bot }) => ({ name, bot }));
  const own = kept && kept.seat !== null ? { ...kept, table: id } : undefined;
  return { outline, seats, seat: state.seat ?? own?.seat ?? 0, running: !state.is_over, own };
}

/** @param {Blob} record @returns {Promise<Source>} */
export async function fromFile(record) {
  const outline = await fetchOutline(record);
  return { outline, seats: Array(outline.players).fill({}), seat: 0, running: false };
}

/** The file's text, unpacked if it is gzipped. @param {Blob} file @param {number} most Characters. The rest is not read. */
async function textOf(file, most) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const bytes = first === 0x1f && second === 0x8b ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  const reader = bytes.pipeThrough(new TextDecoderStream(first === 0xff && second === 0xfe ? "utf-16le" : "utf-8")).getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > most) {
      await reader.cancel();
      return { text: text.slice(0, text.lastIndexOf("\n") + 1 || undefined), isWhole: false };
    }
  }
  return { text, isWhole: true };
}

/** The deals of a logged match, or the one game in `text`; null if it is no JSON. @param {string} text @returns {string[] | null} */
function gamesIn(text) {
  try {
    const data = JSON.parse(text);
    const several = Array.isArray(data) ? data : !data.deals && (data.games ?? data.rounds);
    return Array.isArray(several) ? several.filter(Boolean).map((each) => JSON.stringify(each)) : [text];
  } catch {
    return null;
  }
}

/**
 * The records in a file, which may have one on each line, after a server's prefix. Of a long log, only the start is read.
 * @param {Blob} file @param {number} most Characters.
 */
export async function recordsIn(file, most) {
  const { text, isWhole } = await textOf(file, most);
  const lines = () => text.split(/[\r\n]+/).flatMap((line) => /^(?:[^{]{0,40}\d:\d\d:\d\d[^{]{0,500})?(\{.*)/.exec(line)?.[1] ?? []);
  const found = gamesIn(text) ?? lines().flatMap((line) => gamesIn(line) ?? line);
  const isLog = found.slice(0, 20).some(gamesIn);
  return { records: (isLog ? found : [text]).map((each) => new Blob([each])), isWhole };
}

/** Keeps a record, so that the review survives a reload and a practice game. @param {Blob} record */
export const keepFile = async (record) => save(KEY, await record.text());

export function keptFile() {
  const text = load(KEY, "");
  return text ? new Blob([text]) : null;
}
