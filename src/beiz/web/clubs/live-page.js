// A screen's data, fetched again whenever its club changes.

import { ApiError } from "../base/api.js";
import { openSheet } from "../base/ui/dialog.js";
import { currentPlayer, isRevoked } from "../players/identity.js";
import { followEvents } from "./events.js";

/**
 * @template D
 * @typedef {object} Screen
 * @property {string} [path] of what it follows
 * @property {boolean} [polls] for data that changes without a new revision
 * @property {() => Promise<D & {revision?: number}>} fetch
 * @property {(page: LivePage<D>) => import("../base/dom.js").Child} view
 * @property {(page: LivePage<D>) => (() => void) | void} [start] runs with the first data, and may return how to stop
 */

/** What a part of a screen needs, which may be less than all its data. @template D @typedef {Omit<LivePage<D>, "screen">} Page */

/** A hall's phones share one address at the server, and every result makes them all read again. */
const PAUSE_MS = 1000;

/** @template D */
export class LivePage {
  /** @type {Set<() => void>} */
  #sheets = new Set();
  /** @type {(D & {revision?: number}) | null} */
  #data = null;
  #requests = 0;
  #shown = 0;
  #heard = 0;
  #isCatchingUp = false;
  #isClosed = false;
  /** @type {(() => void)[]} */
  #stops = [];
  /** Why the last fetch failed. @type {unknown} */
  error = null;

  /** @param {Screen<D>} screen @param {() => void} draw */
  constructor(screen, draw) {
    this.screen = screen;
    this.draw = draw;
  }

  get hasData() {
    return this.#data !== null;
  }

  get data() {
    return /** @type {D} */ (this.#data);
  }

  redraw = () => {
    if (this.#isClosed) return;
    this.draw();
    if (this.hasData) for (const redraw of this.#sheets) redraw();
  };

  /** A lost connection leaves the data on the page, and a refusal takes it away. */
  reload = async () => {
    const request = ++this.#requests;
    const fetch = () => currentPlayer().then(this.screen.fetch);
    // A shared ranking also opens for a device that has just turned out to be revoked.
    const [data, error] = await fetch()
      .catch((failure) => (isRevoked(failure) ? fetch() : Promise.reject(failure)))
      .then((found) => [found, null], (failure) => [null, failure]);
    if (request < this.#shown || this.#isClosed) return;
    const isRefused = error instanceof ApiError && [401, 403, 404].includes(error.status);
    [this.#shown, this.error, this.#data] = [request, error, data ?? (isRefused ? null : this.#data)];
    if (data && !this.#stops.length) this.#start();
    this.redraw();
  };

  #start() {
    const { path, start } = this.screen;
    if (path) this.#stops.push(followEvents(path, (revision) => this.#catchUp(revision)));
    this.#stops.push(start?.(this) ?? (() => {}));
  }

  /** @param {number | null} revision */
  async #catchUp(revision) {
    this.#heard = revision ?? this.#heard;
    const isBehind = () => this.#heard > (this.#data?.revision ?? 0);
    if (this.#isCatchingUp || !(revision === null || isBehind() || this.error || this.screen.polls)) return;
    this.#isCatchingUp = true;
    do {
      await this.reload();
      await new Promise((wake) => setTimeout(wake, PAUSE_MS));
    } while (isBehind() && !this.error && !this.#isClosed);
    this.#isCatchingUp = false;
  }

  /** Waits for a request, and then shows what stands, also after a refusal. @template T @param {Promise<T>} request */
  async change(request) {
    const isUnanswered = await request.then(() => false, (error) => error.isTransient);
    if (!isUnanswered) await this.reload();
    return request;
  }

  /** A sheet that is redrawn with the page. @type {typeof openSheet} */
  openSheet = (title, content, options) => {
    const onClose = () => {
      this.#sheets.delete(sheet.redraw);
      options?.onClose?.();
    };
    const sheet = openSheet(title, content, { ...options, onClose });
    this.#sheets.add(sheet.redraw);
    return sheet;
  };

  close() {
    this.#isClosed = true;
    for (const stop of this.#stops) stop();
  }
}
