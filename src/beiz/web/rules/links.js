// House rules as a link. They are encoded in its fragment, so any host of the page can open them.

import { t } from "../i18n/translate.js";

/** @typedef {import("./plugins.js").Setup} Setup */

const FORMAT = 1;
const MAX_LENGTH = 40_000;

/** @param {Setup} setup @param {string | URL} page */
export function rulesLink({ game, players, rules }, page) {
  const bytes = new TextEncoder().encode(JSON.stringify({ format: FORMAT, game, players, rules }));
  const packed = btoa(String.fromCharCode(...bytes));
  const url = new URL(page, location.href);
  url.hash = `rules=${packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  return url.href;
}

/** @param {string} packed */
function unpack(packed) {
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(binary, (c) => c.charCodeAt(0))));
  } catch {
    return null;
  }
}

/**
 * The rules in a link, for the game's `complete` to check; null if it has none.
 * Throws if the link is damaged.
 * @param {string} hash @returns {Setup | null}
 */
export function linkedRules(hash) {
  const packed = new URLSearchParams(hash.replace(/^#/, "")).get("rules");
  if (packed === null) return null;
  const { format, game, players, rules } = (packed.length <= MAX_LENGTH && unpack(packed)) || {};
  if (format > FORMAT) throw new RangeError(t("This link was made by a newer Beiz."));
  if (format !== FORMAT || typeof game !== "string" || !rules || typeof rules !== "object") {
    throw new RangeError(t("This link to house rules is damaged. Ask for it again."));
  }
  return { game, players, rules };
}
