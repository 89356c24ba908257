// A slate's rows as data, in full and in brief form.
// A joker that allows the contracts of all other rows keeps doing so when those change.

import { check, within } from "../../../rules/validation.js";

/** @typedef {{id: string, factor: number, contracts: string[]}} Row */
/** @typedef {{id: string, factor: number, contracts?: string[]}} BriefRow */

/** @param {string[]} some @param {string[]} others */
export const sameContracts = (some, others) => String([...some].sort()) === String([...others].sort());

/** @param {any} catalogue @param {string} id @returns {string[] | undefined} */
const usualContracts = (catalogue, id) =>
  Object.hasOwn(catalogue.rows, id) ? catalogue.rows[id] : undefined;

/** @param {any} catalogue @param {unknown} id */
export const isRowId = (catalogue, id) =>
  typeof id === "string" &&
  /^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u.test(id) &&
  [...id].length <= catalogue.limits.row_id;

/** Gives each row its contracts, or throws. @param {any} catalogue @param {BriefRow[]} given @returns {Row[]} */
export function fullRows(catalogue, given) {
  check(Array.isArray(given) && within(given.length, [1, catalogue.limits.rows]), "rows");
  const rows = given.map((row) => {
    check(isRowId(catalogue, row?.id), "rows");
    const { id, factor = 1, contracts = usualContracts(catalogue, id) } = row;
    const known = (/** @type {string} */ name) => catalogue.contracts.includes(name);
    const listed = Array.isArray(contracts) && contracts.length > 0 && contracts.every(known);
    check(within(factor, [1, catalogue.limits.factor]), `${id}.factor`);
    check(contracts ? listed : catalogue.jokers.includes(id), `${id}.contracts`);
    return { id, factor, contracts: [...new Set(contracts)] };
  });
  const allowed = new Set(rows.flatMap((row) => row.contracts));
  const onSlate = catalogue.contracts.filter((/** @type {string} */ name) => allowed.has(name));
  const distinct = new Set(rows.map((row) => row.id.toLowerCase())).size === rows.length;
  check(onSlate.length > 0 && distinct, "rows");
  return rows.map((row) => (row.contracts.length ? row : { ...row, contracts: [...onSlate] }));
}

/** Leaves out the contracts that `fullRows` would put back. @param {any} catalogue @param {Row[]} rows @returns {BriefRow[]} */
export function briefRows(catalogue, rows) {
  const isJoker = (/** @type {Row} */ row) => catalogue.jokers.includes(row.id);
  const ofOthers = [...new Set(rows.flatMap((row) => (isJoker(row) ? [] : row.contracts)))];
  const onSlate = [...new Set(rows.flatMap((row) => row.contracts))];
  const jokersFollow = sameContracts(ofOthers, onSlate);
  return rows.map((row) => {
    const usual = isJoker(row) && jokersFollow ? onSlate : usualContracts(catalogue, row.id);
    return usual && sameContracts(row.contracts, usual) ? { id: row.id, factor: row.factor } : row;
  });
}
