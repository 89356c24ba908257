// Coiffeur's scoring in JavaScript, tested against the Python rules in beiz.games.coiffeur.
// The slate page needs it offline, and the guide for its examples. The table takes its figures from the view.

import { DEAL_POINTS, bonusFor, cutOf } from "./standing.js";

export * from "./standing.js";

/** @typedef {import("./standing.js").Row} Row @typedef {import("./standing.js").Rules} Rules @typedef {import("./standing.js").Standing} Standing */

/** @param {Rules} rules @param {Standing} standing */
const sideCount = (rules, standing) => standing.cells[rules.rows[0].id].length;

/**
 * What is chalked for `points` card points in a game scored by points.
 * @param {number} points @param {number} factor @param {string} rounding
 */
export function writtenPoints(points, factor, rounding) {
  if (rounding === "none") return points * factor;
  return Math.floor((rounding === "tens-nearest" ? points + 5 : points) / 10) * factor;
}

/** The scores of a row if it is full, else none. @param {Standing} standing @param {string} row */
function fullRow(standing, row) {
  const scores = standing.cells[row].filter((score) => score !== null);
  return scores.length === standing.cells[row].length ? scores : [];
}

/**
 * The sides that share the highest or the lowest score of a full row played for marks.
 * @param {Rules} rules @param {Standing} standing @param {string} row
 */
export function tied(rules, standing, row) {
  const scores = rules.scoring === "marks" ? fullRow(standing, row) : [];
  const ends = [Math.max(...scores), Math.min(...scores)];
  const shared = (/** @type {number} */ score) => scores.indexOf(score) < scores.lastIndexOf(score);
  return [...scores.keys()].filter((side) => ends.includes(scores[side]) && shared(scores[side]));
}

/**
 * Who takes a full row and who loses it. Null stands for a tie that no cut settles.
 * @param {Standing} standing @param {string} row @returns {(number | null)[]}
 */
function bestAndWorst(standing, row) {
  const cut = cutOf(standing, row);
  // A place in the cut weighs less than one card point.
  const merits = fullRow(standing, row).map((score, side) => 10 * score - Math.max(0, cut.indexOf(side)));
  return [Math.max(...merits), Math.min(...merits)].map((end) =>
    merits.filter((merit) => merit === end).length === 1 ? merits.indexOf(end) : null,
  );
}

/** The sticks (positive) and potatoes (negative) that a row gives each side. @param {Standing} standing @param {Row} row */
export function rowMarks(standing, row) {
  const [best, worst] = bestAndWorst(standing, row.id);
  return standing.cells[row.id].map((_, side) => (side === best ? row.factor : side === worst ? -row.factor : 0));
}

/**
 * The Match row. For marks, a match takes one from each other side, and no trick gives each one.
 * For points, it holds each side's bonuses less its penalties.
 * @param {Rules} rules @param {Standing} standing
 */
export function matchLine(rules, standing) {
  const line = Array.from({ length: sideCount(rules, standing) }, () => 0);
  for (const sweep of standing.sweeps) {
    line[sweep.side] += bonusFor(rules, sweep.kind);
    if (rules.scoring === "points") continue;
    const won = sweep.kind === "match" ? 1 : -1;
    for (const side of line.keys()) {
      line[side] -= won;
      line[sweep.side] += won;
    }
  }
  return line;
}

/** What each side has chalked in a row, when playing for points. @param {Rules} rules @param {Standing} standing @param {Row} row */
export function rowPoints(rules, standing, row) {
  return standing.cells[row.id].map((cell) => writtenPoints(cell ?? 0, row.factor, rules.rounding));
}

/** What each row gives each side, in written points or marks, and last the Match row. @param {Rules} rules @param {Standing} standing */
function linesOf(rules, standing) {
  const rows = rules.rows.map((row) => (rules.scoring === "points" ? rowPoints(rules, standing, row) : rowMarks(standing, row)));
  return [...rows, matchLine(rules, standing)];
}

/** Written points, or sticks less potatoes. @param {Rules} rules @param {Standing} standing */
export function totals(rules, standing) {
  const lines = linesOf(rules, standing);
  return lines[0].map((_, side) => lines.reduce((sum, line) => sum + line[side], 0));
}

/** The rows with a tie that no cut settles. @param {Rules} rules @param {Standing} standing */
export function undecided(rules, standing) {
  const ids = rules.rows.map((row) => row.id);
  return ids.filter((row) => tied(rules, standing, row).length && bestAndWorst(standing, row).includes(null));
}

/** The standing with the figures that a chalkboard shows. @param {Rules} rules @param {Standing} standing @returns {import("./standing.js").Scored} */
export function scored(rules, standing) {
  return { ...standing, totals: totals(rules, standing), undecided: undecided(rules, standing), figures: { lines: linesOf(rules, standing) } };
}

/** The rows that a side has yet to fill. @param {Rules} rules @param {Standing} standing @param {number} side */
export function openRows(rules, standing, side) {
  return rules.rows.filter((row) => standing.cells[row.id][side] === null);
}

/** Whether every side has filled every row. @param {Rules} rules @param {Standing} standing */
export function isFull(rules, standing) {
  return rules.rows.every((row) => !standing.cells[row.id].includes(null));
}

/**
 * The seats in the order in which they are asked. Each may pass but the last, who must declare.
 * @param {number} dealer @param {boolean[]} canDeclare For each seat, whether its side has an open row.
 */
export function choosers(dealer, canDeclare) {
  const inTurn = canDeclare.map((_, step) => (dealer + 1 + step) % canDeclare.length);
  const asked = inTurn.filter((seat) => canDeclare[seat]);
  return canDeclare[inTurn[0]] && asked.length > 1 ? [...asked, inTurn[0]] : asked;
}

/** Whether a side can take these card points. No card is worth 1, so 1 and 156 are impossible. @param {number} points */
export const canBeTaken = (points) => points >= 0 && points <= DEAL_POINTS && points !== 1 && points !== DEAL_POINTS - 1;

/** Every score that a deal can bring, in rising order. @param {Rules} rules */
function possibleScores(rules) {
  return [...new Set([...[...Array(DEAL_POINTS + 1).keys()].filter(canBeTaken), rules.match_points])];
}

/**
 * The card points that an open cell needs, to pass the best score in its row (`take`) and the worst
 * (`escape`), without a cut. Above 157 means a match; null, that nothing will do. `last` says that no
 * other cell of the row is open. The answer is null while the row is empty.
 * @param {Rules} rules @param {Standing} standing @param {Row} row @param {number} side
 * @returns {{take: number | null, escape: number | null, last: boolean} | null}
 */
export function needs(rules, standing, row, side) {
  const others = standing.cells[row.id].filter((_, other) => other !== side);
  const scores = others.filter((score) => score !== null);
  if (!scores.length) return null;
  /** @param {number} points */
  const worth = (points) => (rules.scoring === "points" ? writtenPoints(points, 1, rules.rounding) : points);
  /** @param {number} rival */
  const toPass = (rival) => possibleScores(rules).find((points) => worth(points) > worth(rival)) ?? null;
  return { take: toPass(Math.max(...scores)), escape: toPass(Math.min(...scores)), last: !others.includes(null) };
}

/**
 * The side that wins alone whatever happens in the open cells and uncut ties, or null.
 * @param {Rules} rules @param {Standing} standing
 */
export function uncatchable(rules, standing) {
  const sides = [...Array(sideCount(rules, standing)).keys()];
  /** @param {number} side */
  const isSafe = (side) => sides.every((rival) => rival === side || leastLead(rules, standing, side, rival) > 0);
  return sides.find(isSafe) ?? null;
}

/**
 * The fewest card points in an open cell after which `side` cannot be caught, or null. Above 157 means a match.
 * @param {Rules} rules @param {Standing} standing @param {Row} row @param {number} side
 */
export function toWin(rules, standing, row, side) {
  /** @param {number} points */
  const wins = (points) => {
    const cells = { ...standing.cells, [row.id]: standing.cells[row.id].map((cell, at) => (at === side ? Math.min(points, rules.match_points) : cell)) };
    const sweep = points > DEAL_POINTS ? [{ row: row.id, side, kind: "match" }] : [];
    return uncatchable(rules, { ...standing, cells, sweeps: [...standing.sweeps, ...sweep] }) === side;
  };
  // A match that counts 157 still brings its marks or its bonus, so it ranks above a plain 157.
  const match = Math.max(rules.match_points, DEAL_POINTS + 1);
  if (!wins(match)) return null;
  const scores = possibleScores({ ...rules, match_points: match });
  let [low, high] = [0, scores.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    [low, high] = wins(scores[middle]) ? [low, middle] : [middle + 1, high];
  }
  return scores[low];
}

/**
 * The lead over `rival` if `side` takes no more tricks and loses every cut, and the rival makes only matches.
 * @param {Rules} rules @param {Standing} standing @param {number} side @param {number} rival
 */
function leastLead(rules, standing, side, rival) {
  const sides = [...Array(sideCount(rules, standing)).keys()];
  const worstCut = [rival, ...sides.filter((other) => other !== side && other !== rival), side];
  const lead = (/** @type {number[]} */ line) => line[side] - line[rival];
  let least = lead(matchLine(rules, standing));
  for (const row of rules.rows) {
    const cells = standing.cells[row.id];
    const [own, theirs] = [cells[side] ?? 0, cells[rival] ?? rules.match_points];
    if (rules.scoring === "points") {
      least += writtenPoints(own, row.factor, rules.rounding) - writtenPoints(theirs, row.factor, rules.rounding);
      if (cells[side] === null) least += bonusFor(rules, "no-trick");
      if (cells[rival] === null) least -= bonusFor(rules, "match");
      continue;
    }
    least -= sides.length * (Number(cells[side] === null) + Number(cells[rival] === null));
    const cut = cutOf(standing, row.id);
    const cuts = { [row.id]: cut.length ? cut : worstCut };
    // A third side does most harm by tying with one of the two; each bit of `ties` says with which.
    const leads = Array.from({ length: 2 ** sides.length }, (_, ties) => {
      const ending = cells.map((cell, at) => cell ?? (at === side || (at !== rival && (ties >> at) & 1) ? own : theirs));
      return lead(rowMarks({ cells: { [row.id]: ending }, sweeps: [], cuts }, row));
    });
    least += Math.min(...leads);
  }
  return least;
}
