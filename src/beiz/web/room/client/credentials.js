// The tokens that this browser holds, one ticket a table.

import { load, onSavedElsewhere, save } from "../../base/storage.js";

/**
 * @typedef {object} Ticket
 * @property {string} id the table's
 * @property {string} [token] a seat's
 * @property {string} [host] the host's
 * @property {string} [key] makes a repeated request for a seat get the same seat
 */

const KEY = "tickets.1";
const MOST = 500;

/** The latest first. */
export const tickets = () =>
  load(KEY, /** @type {Ticket[]} */ ([])).filter((ticket) => typeof ticket?.id === "string");

/** @param {string} id @returns {Ticket} */
export const ticketFor = (id) => tickets().find((ticket) => ticket.id === id) ?? { id };

/** @param {string} id */
const others = (id) => tickets().filter((ticket) => ticket.id !== id);

/** Adds to a table's ticket, and says whether that will outlast the page. @param {Ticket} part */
export const keepTicket = (part) =>
  save(KEY, [{ ...ticketFor(part.id), ...part }, ...others(part.id)].slice(0, MOST));

/** An empty ticket stays, so that a forgotten rematch is not found anew. @param {string} id */
export const dropTicket = (id) => save(KEY, [...others(id), { id }]);

/** @param {() => void} listener */
export const onTicketsElsewhere = (listener) => onSavedElsewhere(KEY, listener);

/** The fragment of a personal link. @param {Ticket} ticket */
export const fragmentOf = ({ token, host }) =>
  `#${new URLSearchParams({ ...(token && { token }), ...(host && { host }) })}`;

/** Goes to a table. If the browser stores nothing, the address holds the seat. @param {Ticket} ticket */
export function goToTable(ticket) {
  location.assign(`/t/${ticket.id}${keepTicket(ticket) ? "" : fragmentOf(ticket)}`);
}
