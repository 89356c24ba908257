// Where the seats are, as fractions of the felt from its top left. The viewer sits at the bottom.

/** @typedef {[x: number, y: number]} Point */

/** The seats on the viewer's left, nearest first, by how many there are. */
const LEFT = {
  /** @type {Point[][]} */
  tall: [
    [[0, 0.5]],
    [[0, 0.72], [0, 0.14]],
    [[0, 0.92], [0, 0.5], [0, 0.08]],
    [[0, 1], [0, 2 / 3], [0, 1 / 3], [0, 0]],
  ],
  /** @type {Point[][]} */
  wide: [
    [[0, 0.5]],
    [[0, 0.7], [0.17, 0]],
    [[0.25, 1], [0, 0.5], [0.25, 0]],
    [[0.25, 1], [0, 0.82], [0, 0.18], [0.25, 0]],
  ],
};

/**
 * The place of the seat that plays `steps` turns after the viewer.
 * @param {number} steps @param {number} players @param {"tall" | "wide"} shape @param {boolean} clockwise
 * @returns {Point}
 */
export function seatPosition(steps, players, shape, clockwise) {
  if (steps === 0) return [0.5, 1];
  if (2 * steps === players) return [0.5, 0];
  const early = 2 * steps < players;
  const [x, y] = LEFT[shape][Math.floor((players - 1) / 2) - 1][(early ? steps : players - steps) - 1];
  return [early === clockwise ? x : 1 - x, y];
}
