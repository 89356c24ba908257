// What the slate page says about a cell: what it holds, or what it must reach.

import { t } from "../../../i18n/translate.js";
import { DEAL_POINTS, needs, toWin, uncatchable } from "../scoring.js";

/** @typedef {{kind: string, short: string, long: string}} Aim */

/** @param {{points: number | null, sweep: string | null}} cell */
export function cellText({ points, sweep }) {
  if (sweep) return sweep === "match" ? t("Match") : t("No trick");
  return points === null ? t("rubbed out") : String(points);
}

/** @param {number} least */
const figure = (least) => ({ points: least > DEAL_POINTS ? t("Match") : least });

/** @param {string} scoring @param {ReturnType<typeof needs>} needed @returns {Aim[]} */
function rowAims(scoring, needed) {
  if (!needed) return [];
  const { take, escape, last } = needed;
  const found = [];
  if (take !== null) {
    const at = figure(take);
    found.push(
      last
        ? { kind: "take", short: t("{points} takes", at), long: t("{points} takes the row.", at) }
        : { kind: "take", short: t("{points} leads", at), long: t("{points} leads the row.", at) },
    );
  }
  if (scoring === "marks" && escape !== null && escape !== take) {
    const at = figure(escape);
    found.push({ kind: "escape", short: t("{points} safe", at), long: t("{points} escapes the potatoes.", at) });
  }
  return found;
}

/**
 * Returns a function that gives an open cell's hints, two at most, such as "72 takes".
 * @param {import("../../../slate/model/evening.js").EveningState} state @returns {(row: import("../scoring.js").Row, side: number) => Aim[]}
 */
export function aims({ evening: { rules }, standing }) {
  const isDecided = uncatchable(rules, standing) !== null;
  return (row, side) => {
    const inRow = rowAims(rules.scoring, needs(rules, standing, row, side));
    const winning = isDecided ? null : toWin(rules, standing, row, side);
    if (winning === null) return inRow;
    const at = figure(winning);
    return [{ kind: "win", short: t("{points} wins", at), long: t("{points} wins the game.", at) }, ...inRow.slice(-1)];
  };
}
