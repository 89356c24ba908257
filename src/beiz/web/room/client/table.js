// The client of one table: it holds the newest state and the chat, and sends requests.

import { Refusal, api } from "../../base/api.js";
import { spendTap } from "../../base/double-tap.js";
import { randomId } from "../../base/device.js";
import { toast } from "../../base/ui/notices.js";
import { say, seatName } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";
import { connect } from "./connection.js";
import { fragmentOf, keepTicket, onTicketsElsewhere, ticketFor } from "./credentials.js";

/** @typedef {{id: number, seat: number, name: string, text: string | null, phrase: string | null}} Line */
/** @typedef {{name: string | null, bot: string | null, online: boolean, stand_in: boolean, hints: number, substitute: string | null}} Seat */

export class Table {
  /** The state of docs/http.md; null until the first arrives. @type {any} */
  state = null;
  /** When `state.table` arrived, from which its clock counts. */
  heardAt = 0;
  /** @type {Line[]} */
  lines = [];
  /** "polling" is a network that lets requests through but no WebSocket.
   * @type {"connecting" | "live" | "polling" | "offline" | "missing"} */
  link = "connecting";
  /** Why the server turned the socket away, if it said. @type {any} */
  refusal = null;
  /** Null until `loadInvitation` has its answer. @type {{url: string, code: string, qr?: string} | null} */
  invitation = null;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #connection;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.ticket = ticketFor(id);
    this.#connection = connect(`/api/tables/${id}/events`, {
      hello: () => (this.ticket.token ? { token: this.ticket.token } : {}),
      heard: (message) => this.#hear(message),
      lost: (refusal) => this.#poll(refusal),
      refused: (status) => this.#refused(status),
    });
    onTicketsElsewhere(() => {
      const stored = ticketFor(id);
      if (stored.token && stored.token !== this.ticket.token) this.#hold(stored);
    });
  }

  /** @returns {Seat[]} */
  get seats() {
    return this.state.table.seats;
  }

  /** @returns {import("../../rules/games.js").Setup} */
  get setup() {
    const { game, players, rules } = this.state.view;
    return { game, players, rules };
  }

  get isHost() {
    return Boolean(this.ticket.host);
  }

  get isSeated() {
    return this.state.seat !== null;
  }

  get isRunning() {
    return this.state.table.started && !this.state.is_over;
  }

  /** Whether anybody else plays who is not a bot. */
  get hasCompany() {
    return this.seats.some((seat, number) => seat.name && number !== this.state.seat);
  }

  /** @param {number} seat */
  nameOf(seat) {
    return seatName(this.seats, seat);
  }

  /** Calls back after every change, and returns how to stop. @param {() => void} listener */
  watch(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * A request below this table's path, with the seat's token unless `options` names another.
   * @param {string} method @param {string} path @param {unknown} [body]
   * @param {import("../../base/api.js").Sending} [options]
   */
  async request(method, path, body, options = {}) {
    const sending = { token: this.ticket.token, ...options };
    const answer = await api(method, `/api/tables/${this.id}${path}`, body, sending);
    // The host's token is answered with a spectator's state, which is not this seat's.
    if (answer?.view && sending.token === this.ticket.token) this.#answered(answer);
    return answer;
  }

  /** As `request`, but shows a refusal and gives undefined. @param {Parameters<Table["request"]>} request */
  ask(...request) {
    spendTap();
    return this.request(...request).catch((error) => this.#showRefusal(error));
  }

  /** @param {string} method @param {string} path @param {unknown} [body] */
  askAsHost(method, path, body) {
    return this.ask(method, path, body, { token: this.ticket.host });
  }

  /** Makes a move. It names the version that it answers, so a repeat never plays twice. @param {string} action */
  async act(action) {
    const { version } = this.state;
    try {
      await this.request("POST", "/actions", { action, version }, { retries: 2 });
    } catch (error) {
      if (error instanceof Refusal && error.status === 409) await this.request("GET", "");
      if (this.state.version === version) throw error;
    }
  }

  /** @param {string} name @param {number} [seat] */
  async join(name, seat) {
    const key = this.ticket.key ?? randomId();
    keepTicket((this.ticket = { ...this.ticket, key }));
    const seated = await this.ask("POST", "/seats", { name, seat, key }, { retries: 2 });
    if (seated) this.#hold({ ...this.ticket, token: seated.token });
  }

  /** A failure is not shown: the page has a plain link, and already says that it is offline. */
  loadInvitation() {
    const keep = (/** @type {Table["invitation"]} */ invitation) => {
      this.invitation = invitation;
      this.#tell();
    };
    this.request("GET", "/invitation", undefined, { retries: 3 }).then(keep, () => {});
  }

  async leave() {
    const { token } = this.ticket;
    // Closed first, or the server's closing message would look as if the host had freed the seat.
    this.#connection.close();
    const left = await this.ask("DELETE", "/seats/me", undefined, { token });
    if (left === undefined) this.#connection.reopen();
    else this.#giveUpSeat();
  }

  /** @param {import("./credentials.js").Ticket} ticket */
  #hold(ticket) {
    this.ticket = ticket;
    if (!keepTicket(ticket)) history.replaceState(null, "", fragmentOf(ticket));
    this.#connection.reopen();
  }

  #giveUpSeat() {
    this.#hold({ ...this.ticket, token: undefined, key: undefined });
  }

  /** @param {unknown} error */
  #showRefusal(error) {
    toast(say(error));
    // Drawing again puts a form back to the table's values.
    this.#tell();
  }

  /** @param {number} status */
  #refused(status) {
    if (status === 401 && this.ticket.token) {
      toast(t("You no longer have a seat at this table."));
      return this.#giveUpSeat();
    }
    this.#connection.close();
    this.link = status === 404 ? "missing" : "offline";
    this.#tell();
  }

  /** @param {unknown} refusal */
  async #poll(refusal) {
    this.refusal = refusal;
    if (this.link === "live") this.link = "connecting";
    const failure = await this.request("GET", "", undefined, { patience: 3000 }).then(
      () => null,
      (error) => error,
    );
    if (["live", "missing"].includes(this.link)) return;
    if (failure?.code && failure.status === 404) return this.#refused(404);
    this.link = failure ? "offline" : "polling";
    this.#tell();
  }

  /** An HTTP answer can arrive before or after the push. At equal revisions the push wins, as it knows who is online. @param {any} state */
  #answered(state) {
    const isNewer = !this.state || state.table.revision > this.state.table.revision;
    if (isNewer || this.link !== "live") this.#take(state);
  }

  /** @param {any} message */
  #hear(message) {
    const wasLive = this.link === "live";
    this.link = "live";
    if (message.view) this.#take(message);
    else if (message.table) this.#take({ ...this.state, table: message.table });
    else if (message.chat) this.#addLines(message.chat);
    if (!wasLive) this.#tell();
  }

  /** @param {any} state */
  #take(state) {
    const isStale = this.state && state.table.revision < this.state.table.revision;
    if (isStale && state.seat === this.state.seat) return;
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    this.heardAt = Date.now();
    this.#tell();
  }

  /** A new socket repeats the last lines. @param {Line[]} lines */
  #addLines(lines) {
    const last = this.lines.at(-1)?.id ?? -1;
    this.lines = [...this.lines, ...lines.filter((line) => line.id > last)];
    this.#tell();
  }

  #tell() {
    for (const listener of this.#listeners) listener();
  }
}
