// Who gives whom how much at the end.

/**
 * What each side gains. Marks and chips add up to zero as they are; with points, each side
 * gives every better side the difference. Games are only counted.
 * @param {string} unit @param {number[]} totals
 */
export function gains(unit, totals) {
  if (unit === "games") return totals.map(() => 0);
  if (unit !== "points") return totals;
  return totals.map((own) => totals.reduce((sum, other) => sum + own - other, 0));
}

/**
 * Payments that settle gains which add up to zero: the largest debt goes to the largest claim.
 * @param {number[]} gained @returns {{from: number, to: number, amount: number}[]}
 */
export function payments(gained) {
  const open = [...gained];
  const made = [];
  while (Math.min(...open) < 0 && Math.max(...open) > 0) {
    const [from, to] = [open.indexOf(Math.min(...open)), open.indexOf(Math.max(...open))];
    const amount = Math.min(-open[from], open[to]);
    open[from] += amount;
    open[to] -= amount;
    made.push({ from, to, amount });
  }
  return made;
}
