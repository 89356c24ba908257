// The reviews that the server keeps for this browser's player.

import { asPlayer, currentPlayer } from "../players/identity.js";
import { COACH_REQUEST } from "./choices.js";

/**
 * As docs/http.md describes it.
 * @typedef {{seat: number | null, kept: number[], puzzles: number, decisions: {deal: number, decisions: any[]}[]}} KeptReview
 */

/** Null without a player, or if the server cannot say: a review works without. @param {string} table @returns {Promise<KeptReview | null>} */
export async function fetchKeptReview(table) {
  try {
    return (await currentPlayer()) && (await asPlayer("GET", `/api/me/reviews/${table}`, undefined, { retries: 1 }));
  } catch {
    return null;
  }
}

/**
 * Keeps this deal, or else the first that is missing.
 * @param {string} table @param {number} [deal] @returns {Promise<{kept: number[], deals: number, puzzles: number}>}
 */
export const keepDeal = (table, deal) => asPlayer("POST", `/api/me/reviews/${table}`, { deal }, COACH_REQUEST);
