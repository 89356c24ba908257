// One game under review: where the reader is, and what the coach has found so far.

import { api } from "../../base/api.js";
import { seatName } from "../../i18n/names.js";
import { listOf } from "../../i18n/translate.js";
import { COACH_REQUEST } from "../choices.js";
import { keepDeal } from "../kept-reviews.js";

/**
 * The shapes of docs/http.md.
 * @typedef {{number: number, contract: string[], points: number[], whose: string[], before: number[] | null, after: number[] | null, record: any}} Deal
 * @typedef {{game: string, players: number, sides: number, unit: string, deals: Deal[]}} Outline
 * @typedef {{points: number[], after: number[] | null}} ClubResult
 * @typedef {{basis: string, best: string, best_points: number, played_points: number | null}} Hindsight
 * @typedef {{move: number, seat: number, played: string, best: string}} WeakMove
 * @typedef {{trick: number, move: number, cause: string, facts: {seat: number, params: object}[], weak_move: WeakMove | null}} DecidingTrick
 * @typedef {object} Decision
 * @property {number} move
 * @property {string} played
 * @property {string} best
 * @property {boolean} mistake
 * @property {number} cost
 * @property {boolean} close
 * @property {number | null} points
 * @property {number | null} best_points
 * @property {string} whose
 * @property {object} reason
 * @property {object} best_reason
 * @property {Hindsight | null} hindsight
 *
 * @typedef {{tab: string, seat: number, deal: number, move: number}} Cursor
 */

/** @param {number} value @param {number} most */
const upTo = (value, most) => Math.min(Math.max(Math.trunc(value) || 0, 0), most);

export class Review {
  /** Why the coach has stopped, if it has. @type {unknown} */
  failure = null;
  /** By path and body. @type {Map<string, any>} */
  #answers = new Map();
  /** The queues that have a request under way. Positions and hints have their own, so that they do not wait for all deals. @type {Set<string>} */
  #busy = new Set();
  #changed;

  /** @param {import("./sources.js").Source} source @param {import("../plugins.js").Coaching} coaching @param {() => void} changed */
  constructor({ outline, seats, seat, running, own }, coaching, changed) {
    this.outline = outline;
    this.deals = outline.deals;
    this.rules = outline.deals[0].record.rules;
    this.seats = seats;
    this.coaching = coaching;
    /** In a running game, the reader has come for the deal just played. @type {Cursor} */
    this.place = { tab: running ? "moves" : "summary", seat, deal: running ? this.deals.length - 1 : 0, move: 0 };
    this.#changed = changed;
    this.own = own;
    for (const { deal, decisions } of own?.decisions ?? []) this.#answers.set(`decisions ${deal} ${own?.seat}`, { decisions });
  }

  get side() {
    return this.place.seat % this.outline.sides;
  }

  /** @param {number} seat */
  nameOf(seat) {
    return seatName(this.seats, seat);
  }

  /** @param {number} side */
  sideName(side) {
    return listOf([...this.seats.keys()].filter((seat) => seat % this.outline.sides === side).map((seat) => this.nameOf(seat)));
  }

  /** @param {number} deal @returns {string[]} */
  actions(deal = this.place.deal) {
    return this.deals[deal].record.deals[0].actions;
  }

  /** The reader's view before each move of the present deal and after the last, with `hands`. @returns {any[] | undefined} */
  get positions() {
    return this.#answers.get(`positions ${this.place.deal} ${this.place.seat}`);
  }

  /** @param {number} deal @returns {Decision[] | undefined} */
  decisions(deal = this.place.deal) {
    return this.#answers.get(`decisions ${deal} ${this.place.seat}`)?.decisions;
  }

  /** @param {number} deal @returns {ClubResult | undefined} */
  club(deal) {
    return this.#answers.get(`club ${deal}`);
  }

  /** @param {number} deal @returns {DecidingTrick | undefined} */
  decidingTrick(deal = this.place.deal) {
    return this.#answers.get(`deciding-trick ${deal}`);
  }

  /** What the present move's player could have been told. Only fetched for a game with `noteDetails`. @returns {import("../plugins.js").Hint | undefined} */
  get hint() {
    return this.#answers.get(`choices ${this.place.deal} ${this.place.move}`);
  }

  /** The decisions judged so far, in the order of play. */
  get judged() {
    return this.deals.flatMap((_, deal) => (this.decisions(deal) ?? []).map((each) => ({ ...each, deal })));
  }

  get mistakes() {
    return this.judged.filter(({ mistake }) => mistake);
  }

  /** What is most worth a look: the mistakes; without any, the moves where the expert differs; and else every decision. */
  get highlights() {
    const { judged, mistakes } = this;
    const differing = judged.filter(({ played, best }) => played !== best);
    return [mistakes, differing].find((some) => some.length) ?? judged;
  }

  /** @param {Partial<Cursor>} wish */
  go(wish) {
    const { tab, seat, deal, move } = { ...this.place, ...wish };
    const within = upTo(deal, this.deals.length - 1);
    this.place = {
      tab: tab === "moves" ? tab : "summary",
      seat: upTo(seat, this.outline.players - 1),
      deal: within,
      move: upTo(move, this.actions(within).length),
    };
    this.#fetchNext();
  }

  /** One move on or back, into the next deal if need be. @param {1 | -1} way */
  step(way) {
    const { deal, move } = this.place;
    if (move + way >= 0 && move + way <= this.actions().length) this.go({ tab: "moves", move: move + way });
    else if (this.deals[deal + way]) this.go({ tab: "moves", deal: deal + way, move: way > 0 ? 0 : Infinity });
  }

  retry() {
    this.failure = null;
    this.#fetchNext();
  }

  /** Requests whatever is missing next: first what is on the screen, then what is to be kept, the deciding tricks, and `club`'s results last. */
  #fetchNext() {
    const { tab, deal, seat, move } = this.place;
    const all = [...this.deals.keys()];
    const unjudged = [deal, ...all].find((each) => !this.decisions(each));
    const undecided = [deal, ...all].find((each) => !this.decidingTrick(each));
    const unplayed = all.find((each) => !this.club(each));
    const unkept = all.find((each) => this.own && !this.own.kept.includes(each));
    if (!this.positions) void this.#ask("positions", "positions", deal, { seat });
    const isDetailed = tab === "moves" && this.coaching.noteDetails && this.decisions()?.some((each) => each.move === move);
    if (isDetailed && !this.hint) void this.#ask("choices", "choices", deal, { move });
    if (tab === "moves" && this.decisions() && undecided === deal) void this.#ask("search", "deciding-trick", deal);
    else if (unjudged !== undefined) void this.#ask("search", "decisions", unjudged, { seat });
    else if (unkept !== undefined) void this.#keep(unkept);
    else if (undecided !== undefined) void this.#ask("search", "deciding-trick", undecided);
    else if (unplayed !== undefined) void this.#ask("search", "club", unplayed);
    this.#changed();
  }

  /** If that fails, the review goes on, and the practice page offers the game later. @param {number} deal */
  async #keep(deal) {
    const { own } = this;
    if (!own || this.failure || this.#busy.has("search")) return;
    this.#busy.add("search");
    this.own = await keepDeal(own.table, deal).then((answer) => ({ ...own, ...answer }), () => undefined);
    this.#busy.delete("search");
    this.#fetchNext();
  }

  /** @param {string} queue @param {string} what @param {number} deal @param {{seat?: number, move?: number}} [within] */
  async #ask(queue, what, deal, within = {}) {
    if (this.failure || this.#busy.has(queue)) return;
    this.#busy.add(queue);
    try {
      const answer = await api("POST", `/api/deals/${what}`, { record: this.deals[deal].record, ...within }, COACH_REQUEST);
      this.#answers.set([what, deal, ...Object.values(within)].join(" "), answer.positions ? applyChanges(answer.positions) : answer);
    } catch (error) {
      this.failure = error;
    }
    this.#busy.delete(queue);
    this.#fetchNext();
  }
}

/** Each position arrives as what differs from the one before. @param {object[]} changes */
function applyChanges(changes) {
  let position = {};
  return changes.map((change) => (position = { ...position, ...change }));
}
