// The tokens that this browser holds for each table, kept in localStorage.

import { load, onSavedElsewhere, save } from "../../base/storage.js";

/**
 * @typedef {object} Credentials
 * @property {string} id the table's
 * @property {string} [token] a seat's
 * @property {string} [host] the host's
 * @property {string} [tournament] whose round the table plays
 */

const KEY = "tickets.1";
const MOST = 500;

/** The latest first. */
export const storedCredentials = () =>
  load(KEY, /** @type {Credentials[]} */ ([])).filter((credentials) => typeof credentials?.id === "string");

/** @param {string} id @returns {Credentials} */
export const credentialsFor = (id) => storedCredentials().find((credentials) => credentials.id === id) ?? { id };

/** @param {string} id */
const others = (id) => storedCredentials().filter((credentials) => credentials.id !== id);

/** Adds to a table's credentials, and says whether they will outlast the page. @param {Credentials} part */
export const saveCredentials = (part) =>
  save(KEY, [{ ...credentialsFor(part.id), ...part }, ...others(part.id)].slice(0, MOST));

/** An entry without tokens stays, so that the front page does not add a forgotten rematch again. @param {string} id */
export const forgetCredentials = (id) => save(KEY, [...others(id), { id }]);

/** @param {(credentials: Credentials) => boolean} isDead */
export const removeCredentials = (isDead) => save(KEY, storedCredentials().filter((credentials) => !isDead(credentials)));

/** @param {() => void} listener */
export const onCredentialsSavedElsewhere = (listener) => onSavedElsewhere(KEY, listener);

/** The fragment of a personal link. @param {Credentials} credentials */
export const fragmentOf = ({ token, host }) =>
  `#${new URLSearchParams({ ...(token && { token }), ...(host && { host }) })}`;

/** Goes to a table. If the browser stores nothing, the address holds the seat. @param {Credentials} credentials */
export function goToTable(credentials) {
  location.assign(`/t/${credentials.id}${saveCredentials(credentials) ? "" : fragmentOf(credentials)}`);
}
