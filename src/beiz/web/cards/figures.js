// The court cards.

import { doubled, place } from "./pen.js";

/** @param {string} rank @param {import("./signs.js").Suit} suit */
export const figure = (rank, suit) => doubled(place(130, rank === "U" ? 110 : 50, 0.6, suit.sign()));
