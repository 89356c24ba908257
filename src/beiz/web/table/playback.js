// Plays back states that arrive faster than anyone can read them.
//
// Nothing is queued. The newest state is expanded into a list of moments, one for each thing that
// happened, and a cursor steps through it. So a take-back or a reconnection needs no handling of
// its own, and lag cannot pile up.

/**
 * @typedef {object} Moment
 * @property {string} id The same in every state that holds this moment.
 * @property {number} rest Milliseconds for which it stays, at least.
 */

/** With more milliseconds of rests than this still to show, the cursor jumps to the present. */
const LONGEST_LAG = 9000;
/** With more than this still to show, rests are halved. */
const SPEED_UP_LAG = 5000;

/**
 * @template {Moment} M
 * @param {(moment: M, how: {live: boolean, arrived: boolean}) => void} draw
 *   `live` says that no later moment waits; `arrived`, that the cursor has just moved.
 */
export function createPlayback(draw) {
  /** @type {M[]} */
  let line = [];
  let at = -1;
  let since = -Infinity;
  let timer = 0;

  const lag = () => line.slice(at, -1).reduce((sum, moment) => sum + moment.rest, 0);
  const restLeft = () => since + line[at].rest / (lag() > SPEED_UP_LAG ? 2 : 1) - performance.now();

  /** @param {number} index @param {boolean} arrived */
  function go(index, arrived) {
    clearTimeout(timer);
    at = index;
    if (arrived) since = performance.now();
    const live = at === line.length - 1;
    if (!live) timer = setTimeout(() => go(at + 1, true), restLeft());
    draw(line[at], { live, arrived });
  }

  return {
    /** @param {M[]} moments @param {boolean} atOnce */
    follow(moments, atOnce) {
      const shown = line[at]?.id;
      line = moments;
      at = line.findIndex((moment) => moment.id === shown);
      const last = line.length - 1;
      if (at < 0 || atOnce || lag() > LONGEST_LAG) go(last, at !== last);
      else if (at < last && restLeft() <= 0) go(at + 1, true);
      else go(at, false);
    },

    /** Jumps to the present, and lets the next moment come without a rest. */
    catchUp() {
      if (at < line.length - 1) go(line.length - 1, true);
      since = -Infinity;
    },

    stop: () => clearTimeout(timer),
  };
}
