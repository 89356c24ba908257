// A slate's rows as data, in full and in brief form.
// A joker that allows the contracts of all other rows keeps doing so when those change.

import { check, within } from "../../../rules/validation.js";

/** @typedef {{id: string, factor: number, contracts: string[], name?: string}} Row Without contracts, it is only scored. */
/** @typedef {{id: string, factor: number, contracts?: string[], name?: string}} BriefRow */

/** @param {string[]} some @param {string[]} others */
export const sameContracts = (some, others) => String([...some].sort()) === String([...others].sort());

/** @param {any} catalogue @param {string} id @returns {string[] | undefined} */
const usualContracts = (catalogue, id) =>
  Object.hasOwn(catalogue.rows, id) ? catalogue.rows[id] : undefined;

/** @param {any} catalogue @param {unknown} id */
const isRowId = (catalogue, id) =>
  typeof id === "string" &&
  /^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u.test(id) &&
  [...id].length <= catalogue.limits.row_id;

/** A row's name as the Python rules keep it: on one line, without control characters, and empty if none of it would show. @param {string} typed */
export function cleanName(typed) {
  const words = typed.split(/\p{White_Space}/u).map((word) => word.replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, ""));
  const name = words.filter(Boolean).join(" ");
  return /[^\p{Cf} ]/u.test(name) ? name : "";
}

/** An id for a new row of this name, which no row has and no usual row will want. @param {any} catalogue @param {Row[]} present @param {string} name */
export function newRowId(catalogue, present, name) {
  const taken = [...present.map((row) => row.id.toLowerCase()), ...Object.keys(catalogue.rows), ...catalogue.jokers];
  // Plain letters, which every program can type and every version of Unicode knows.
  const words = name.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase().match(/[a-z\d]+/g) ?? ["row"];
  const stem = words.join("-").slice(0, catalogue.limits.row_id - "-99".length);
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}-${number}`;
  return id;
}

/** Gives each row its contracts, or throws. @param {any} catalogue @param {BriefRow[]} given @returns {Row[]} */
export function fullRows(catalogue, given) {
  check(Array.isArray(given) && within(given.length, [1, catalogue.limits.rows]), "rows");
  const rows = given.map((row) => {
    check(isRowId(catalogue, row?.id), "rows");
    const { id, factor = 1 } = row;
    const contracts = row.contracts ?? usualContracts(catalogue, id);
    const name = typeof row.name === "string" ? cleanName(row.name) : "";
    const known = (/** @type {string} */ contract) => catalogue.contracts.includes(contract);
    const listed = Array.isArray(contracts) && contracts.every(known);
    check(within(factor, [1, catalogue.limits.factor]), `${id}.factor`);
    check(contracts ? listed : catalogue.jokers.includes(id), `${id}.contracts`);
    check(row.name == null || within([...name].length, [1, catalogue.limits.row_name]), `${id}.name`);
    return { id, factor, contracts: contracts && [...new Set(contracts)], ...(name && { name }) };
  });
  const allowed = new Set(rows.flatMap((row) => row.contracts ?? []));
  const onSlate = catalogue.contracts.filter((/** @type {string} */ name) => allowed.has(name));
  const distinct = new Set(rows.map((row) => row.id.toLowerCase())).size === rows.length;
  check(rows.some((row) => row.contracts) && distinct, "rows");
  return rows.map((row) => ({ ...row, contracts: row.contracts ?? [...onSlate] }));
}

/** Leaves out the contracts that `fullRows` would put back. @param {any} catalogue @param {Row[]} rows @returns {BriefRow[]} */
export function briefRows(catalogue, rows) {
  const isJoker = (/** @type {Row} */ row) => catalogue.jokers.includes(row.id);
  const ofOthers = [...new Set(rows.flatMap((row) => (isJoker(row) ? [] : row.contracts)))];
  const onSlate = [...new Set(rows.flatMap((row) => row.contracts))];
  const jokersFollow = !rows.every(isJoker) && sameContracts(ofOthers, onSlate);
  return rows.map((row) => {
    const usual = isJoker(row) && jokersFollow ? onSlate : usualContracts(catalogue, row.id);
    const { contracts, ...brief } = row;
    return usual && sameContracts(contracts, usual) ? brief : row;
  });
}
