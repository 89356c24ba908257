// Where other parts of the client add to the table page.

/** @typedef {import("./visit.js").Visit} Visit */

/**
 * Buttons in the bar during a game. `mark` points actions out on the felt until the next move.
 * @type {(visit: Visit, mark: (actions: string[]) => void) => import("./visit.js").Piece[]}
 */
export const barExtras = () => [];

/** Lines of the menu. @type {(visit: Visit) => import("./menu.js").MenuLine[]} */
export const menuExtras = () => [];

/** Buttons beside Rematch. @type {(visit: Visit) => HTMLElement[]} */
export const endingExtras = () => [];
