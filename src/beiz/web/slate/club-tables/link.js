// The link on a club table's card: #table=TOURNAMENT.TABLE.CODE, and &with= its names and rules,
// as deflated JSON in base64url.

import { t } from "../../i18n/translate.js";

/**
 * @typedef {{tournament: string, table: string, code: string}} Card
 * @typedef {import("../model/evening.js").Setup & {round: number, number: number, names: string[]}} Details
 */

const LONGEST_PACKED = 2000;

/** @param {BlobPart} content @param {CompressionStream} through */
const piped = (content, through) => new Response(new Blob([content]).stream().pipeThrough(through));

/** @param {Card} card @param {Details} [details] */
export async function tableFragment({ tournament, table, code }, details) {
  const fragment = `#table=${tournament}.${table}.${code}`;
  if (!details || !globalThis.CompressionStream) return fragment;
  const bytes = new Uint8Array(await piped(JSON.stringify(details), new CompressionStream("deflate")).arrayBuffer());
  return `${fragment}&with=${btoa(String.fromCharCode(...bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} packed @returns {Promise<Details>} */
async function unpack(packed) {
  const text = atob(packed.slice(0, LONGEST_PACKED).replaceAll("-", "+").replaceAll("_", "/"));
  return piped(Uint8Array.from(text, (letter) => letter.charCodeAt(0)), new DecompressionStream("deflate")).json();
}

/** `details` is null if the link has none that this browser can read. @param {URLSearchParams} params */
export async function readTableLink(params) {
  const [, tournament, table, code] = /^([\w-]+)\.([\w-]+)\.([\w-]+)/.exec(params.get("table") ?? "") ?? [];
  if (!code) throw new Error(t("This does not exist, or no longer. Check the link."));
  const packed = params.get("with");
  return { card: { tournament, table, code }, details: packed ? await unpack(packed).catch(() => null) : null };
}
