// The client of one table: it holds the newest state and the chat, and sends requests.

import { ApiError, api } from "../../base/api.js";
import { blockDoubleTap } from "../../base/double-tap.js";
import { toast } from "../../base/ui/notices.js";
import { messageText, seatName } from "../../i18n/names.js";
import { t } from "../../i18n/translate.js";
import { takeSeat } from "../../players/seats.js";
import { connect } from "./connection.js";
import { fragmentOf, saveCredentials, onCredentialsSavedElsewhere, credentialsFor } from "./credentials.js";

/** @typedef {{id: number, seat: number, name: string, text: string | null, phrase: string | null}} ChatLine */
/**
 * @typedef {{name: string | null, bot: string | null, online: boolean, stand_in: boolean, hints: number, substitute: string | null,
 *   awaited: boolean, new_links: number, stand_in_moves: number, clock_moves: number}} Seat
 */

const POLL_EVERY_MS = 1_500;

export class Table {
  /** The state of docs/http.md; null until the first arrives. @type {any} */
  state = null;
  /** When `state.table` arrived, from which its clock counts. */
  receivedAt = 0;
  /** @type {ChatLine[]} */
  chatLines = [];
  /** "polling" is a network that lets requests through but no WebSocket. A "private" table allows no spectators.
   * @type {"connecting" | "live" | "polling" | "offline" | "missing" | "private"} */
  status = "connecting";
  /** Why the server turned the socket away, if it said. @type {any} */
  refusal = null;
  /** Null until `loadInvitation` has its answer. @type {{url: string, code: string, qr?: string} | null} */
  invitation = null;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #connection;
  #pollTimer = 0;
  /** The revision at which polling last fetched the chat. */
  #chatRevision = -1;
  #isClaimingHost = false;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.credentials = credentialsFor(id);
    this.#connection = connect(`/api/tables/${id}/events`, {
      hello: () => ({ token: this.#token }),
      onMessage: (message) => this.#onMessage(message),
      onLost: (refusal) => {
        this.refusal = refusal;
        if (this.status === "live") this.status = "connecting";
        void this.#poll();
      },
      onRefused: (status) => this.#onRefused(status),
    });
    onCredentialsSavedElsewhere(() => {
      const stored = credentialsFor(id);
      if (stored.token && stored.token !== this.credentials.token) this.#useCredentials(stored);
    });
  }

  /** @returns {Seat[]} */
  get seats() {
    return this.state.table.seats;
  }

  /** @returns {import("../../rules/plugins.js").Setup} */
  get setup() {
    const { game, players, rules } = this.state.view;
    return { game, players, rules };
  }

  /** The seat's, or else the host's. */
  get #token() {
    return this.credentials.token ?? this.credentials.host;
  }

  /** Once the table knows where its host sits, that seat's token does all that the host's did. */
  get #hostsBySeat() {
    return this.isSeated && this.state.table.host === this.state.seat;
  }

  get isHost() {
    return this.#hostsBySeat || (Boolean(this.credentials.host) && (!this.isSeated || this.state.table.host === null));
  }

  /** Whether this player may change the table's seats and settings. */
  get mayArrange() {
    return this.isHost && !this.state.table.fixed;
  }

  get isSeated() {
    return this.state.seat !== null;
  }

  get isRunning() {
    return this.state.table.started && !this.state.is_over;
  }

  /** Whether anybody else plays who is not a bot. */
  get hasOtherPeople() {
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
   * A request below this table's path, with this browser's token unless `options` names another.
   * @param {string} method @param {string} path @param {unknown} [body]
   * @param {import("../../base/api.js").RequestOptions} [options]
   */
  async request(method, path, body, options = {}) {
    const sending = { token: this.#token, ...options };
    const answer = await api(method, `/api/tables/${this.id}${path}`, body, sending);
    // The host's token is answered with a spectator's state, which is not this seat's.
    if (answer?.view && sending.token === this.#token) this.#onResponse(answer);
    return answer;
  }

  /** As `request`, but shows a refusal and gives undefined. @param {Parameters<Table["request"]>} request */
  tryRequest(...request) {
    blockDoubleTap();
    return this.request(...request).catch((error) => this.#showRefusal(error));
  }

  /** @param {string} method @param {string} path @param {unknown} [body] */
  tryAsHost(method, path, body) {
    return this.tryRequest(method, path, body, { token: this.#hostsBySeat ? this.credentials.token : this.credentials.host });
  }

  /** Says whether the line was sent. @param {{text: string} | {phrase: string}} line */
  async say(line) {
    const sent = await this.tryRequest("POST", "/chat", line);
    if (sent && this.status !== "live") void this.#poll();
    return Boolean(sent);
  }

  /** Makes a move. It names the version that it answers, so a repeat never plays twice. @param {string} action */
  async act(action) {
    const { version } = this.state;
    try {
      await this.request("POST", "/actions", { action, version }, { retries: 2 });
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) await this.request("GET", "");
      if (this.state.version === version) throw error;
    }
  }

  /** @param {string} name @param {number} [seat] */
  async join(name, seat) {
    blockDoubleTap();
    const seated = await takeSeat(this.id, name, seat).catch((error) => this.#showRefusal(error));
    if (seated) this.#useCredentials({ ...this.credentials, token: seated.token });
  }

  /** A failure is not shown: the page has a plain link, and already says that it is offline. */
  loadInvitation() {
    const keep = (/** @type {Table["invitation"]} */ invitation) => {
      this.invitation = invitation;
      this.#notify();
    };
    this.request("GET", "/invitation", undefined, { retries: 3 }).then(keep, () => {});
  }

  async leave() {
    const { token } = this.credentials;
    // Closed first, or the server's closing message would look as if the host had freed the seat.
    this.#connection.close();
    const left = await this.tryRequest("DELETE", "/seats/me", undefined, { token });
    if (left === undefined) this.#connection.reopen();
    else this.#giveUpSeat();
  }

  /** @param {import("./credentials.js").Credentials} credentials */
  #useCredentials(credentials) {
    this.credentials = credentials;
    // Whoever takes the last seat was a spectator until the game started.
    if (this.status === "private") this.status = "connecting";
    if (!saveCredentials(credentials)) history.replaceState(null, "", fragmentOf(credentials));
    this.#connection.reopen();
  }

  #giveUpSeat() {
    this.#useCredentials({ ...this.credentials, token: undefined });
  }

  /** @param {unknown} error */
  #showRefusal(error) {
    toast(messageText(error));
    // Drawing again puts a form back to the table's values.
    this.#notify();
  }

  /** @param {number} status */
  #onRefused(status) {
    if (status === 401 && this.credentials.token) {
      toast(t("You no longer have a seat at this table."));
      return this.#giveUpSeat();
    }
    if (status === 401 && this.credentials.host) return this.#useCredentials({ ...this.credentials, host: undefined });
    this.#connection.close();
    this.status = status === 404 ? "missing" : status === 403 ? "private" : "offline";
    this.#notify();
  }

  /** Does by requests what the WebSocket would do, again and again until there is one. */
  async #poll() {
    const token = this.#token;
    const failure = await this.#fetchNews().catch((error) => error);
    clearTimeout(this.#pollTimer);
    if (["live", "missing", "private"].includes(this.status)) return;
    const isRefused = failure?.code && [401, 403, 404].includes(failure.status);
    if (isRefused) return void (token === this.#token && this.#onRefused(failure.status));
    this.status = failure ? "offline" : "polling";
    // A server that has turned the socket away is busy, so the socket's own retries are enough.
    if (!failure && !this.refusal) this.#pollTimer = setTimeout(() => this.status === "polling" && this.#poll(), POLL_EVERY_MS);
    this.#notify();
  }

  async #fetchNews() {
    const options = { timeout: 3000 };
    const { table, seat } = await this.request("GET", "", undefined, options);
    const isBack = this.status !== "polling" && seat !== null && (table.seats[seat].stand_in || table.vote?.seat === seat);
    if (isBack) await this.request("PATCH", "/seats/me", { here: true }, options);
    if (table.revision === this.#chatRevision) return;
    const { chat } = await this.request("GET", `/chat?after=${this.chatLines.at(-1)?.id ?? 0}`, undefined, options);
    this.#addLines(chat);
    this.#chatRevision = table.revision;
  }

  /** Tells the table in which seat its host sits. The token is refused if somebody has taken over. */
  #claimHost() {
    const { host } = this.credentials;
    if (!host || !this.isSeated || this.state.table.host !== null || this.#isClaimingHost) return;
    this.#isClaimingHost = true;
    this.request("POST", "/host", { host_token: host }, { retries: 2 }).then(
      () => (this.#isClaimingHost = false),
      (error) => error.status === 403 && this.#useCredentials({ ...this.credentials, host: undefined }),
    );
  }

  /** An HTTP answer can arrive before or after the push. At equal revisions the push wins, as it knows who is online. @param {any} state */
  #onResponse(state) {
    const isNewer = !this.state || state.table.revision > this.state.table.revision;
    if (isNewer || this.status !== "live") this.#setState(state);
  }

  /** @param {any} message */
  #onMessage(message) {
    const wasLive = this.status === "live";
    this.status = "live";
    if (message.view) this.#setState(message);
    else if (message.table) this.#setState({ ...this.state, table: message.table });
    else if (message.chat) this.#addLines(message.chat);
    if (!wasLive) this.#notify();
  }

  /** @param {any} state */
  #setState(state) {
    const isStale = this.state && state.table.revision < this.state.table.revision;
    if (isStale && state.seat === this.state.seat) return;
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    this.receivedAt = Date.now();
    this.#claimHost();
    this.#notify();
  }

  /** A new socket repeats the last lines. @param {ChatLine[]} lines */
  #addLines(lines) {
    const last = this.chatLines.at(-1)?.id ?? -1;
    this.chatLines = [...this.chatLines, ...lines.filter((line) => line.id > last)];
    this.#notify();
  }

  #notify() {
    for (const listener of this.#listeners) listener();
  }
}
