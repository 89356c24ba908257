// What both game screens share: following the states, making moves, and the choices not yet sent.
// A game supplies its moments (see playback.js), its screen-reader texts and its view.

import { blockDoubleTap } from "../base/double-tap.js";
import { h, reducedMotion } from "../base/dom.js";
import { messageText, seatName } from "../i18n/names.js";
import { t } from "../i18n/translate.js";
import { keepFocus, handleKeys } from "./keyboard.js";
import { animateChanges } from "./animation.js";
import { patch } from "../base/patch.js";
import { createPlayback } from "./playback.js";
import pacing from "./pacing.js";

/**
 * @typedef {object} Host
 * @property {(action: string) => Promise<unknown>} act Rejects with the refusal.
 * @property {() => {look: import("../cards/pack.js").Look, confirm?: boolean, autoForced?: boolean}} preferences
 * @property {(text: string) => void} notify
 * @property {(text: string) => void} announce Tells a screen reader.
 *
 * @typedef {{name?: string | null, bot?: string | null, online?: boolean, stand_in?: boolean}} SeatInfo
 * @typedef {import("./playback.js").Moment & {event: string, deal: {number: number}}} Moment
 *
 * @typedef {object} Choices What the player has picked or opened, and the table does not know.
 * @property {string[]} picked Cards, a row or a bid.
 * @property {string | null} panel
 * @property {string | null} ahead The auction in which to pass when the turn comes.
 */

/**
 * @template V
 * @typedef {object} State The HTTP state, and four fields for lessons and reviews.
 * @property {V} view
 * @property {number} version
 * @property {number | null} seat
 * @property {number | null} to_act
 * @property {boolean} is_over
 * @property {string[]} legal_actions
 * @property {{totals: number[], winners: number[]}} result
 * @property {{seats: SeatInfo[], aids?: boolean, stopped?: boolean, paused_by?: number | null, vote?: {kind: string} | null}} table
 * @property {string[]} [marked] Actions to highlight.
 * @property {(string[] | null)[]} [openHands] Hands to show face up, by seat.
 * @property {boolean} [still] No pauses, no animation, no automatic moves.
 * @property {boolean} [lingers] Nothing is shown beyond the last finished trick, which stays on the felt.
 */

/**
 * @template V, M
 * @typedef {object} Scene All that a drawing is made from.
 * @property {State<V>} state The newest.
 * @property {V} view The newest view that playback has reached, so that no score runs ahead of the cards.
 * @property {M} moment
 * @property {boolean} live Whether the moment is the present.
 * @property {boolean} over
 * @property {number | null} toAct Null until the moment is the present.
 * @property {string[]} legal What may be done now, if the moment belongs to the running deal.
 * @property {string[]} marked
 * @property {string | null} sent The move that is on its way.
 * @property {string[]} names By seat.
 * @property {boolean} aids
 * @property {ReturnType<Host["preferences"]>} preferences
 * @property {Choices} choices
 * @property {(changes: Partial<Choices>) => void} choose
 * @property {(action: string) => void} act
 */

/**
 * @template V, M
 * @typedef {object} Game
 * @property {string} name
 * @property {(deal: any, view: V) => M[]} momentsOf
 * @property {(scene: Scene<V, M>) => HTMLElement} draw
 * @property {(scene: Scene<V, M>) => string} describe What has just happened, for a screen reader.
 * @property {(scene: Scene<V, M>) => string | null} [planned] A move that was chosen ahead of its turn.
 */

/**
 * @template {{deal: {number: number} | null, previous: object | null, hand: string[]}} V @template {Moment} M
 * @param {HTMLElement} root @param {Host} host @param {Game<V, M>} game
 */
export function runScreen(root, host, game) {
  const stage = h("div", { class: "stage" });
  const flightLayer = h("div", { class: "air", "aria-hidden": true });
  const frame = h("div", { class: ["game", `game-${game.name}`], dir: "ltr", style: { "--closing": `${pacing.deal}ms` } }, stage, flightLayer);
  // `patch` removes this again, so a root inside a view needs the same rule in its style sheet.
  root.style.setProperty("position", "relative");
  root.append(frame);

  /** @type {State<V>} */
  let state;
  /** @type {Scene<V, M> | undefined} */
  let scene;
  /** @type {Choices} */
  let choices = { picked: [], panel: null, ahead: null };
  /** The views that playback has yet to reach, by the id of their last moment. @type {Map<string, V>} */
  const waiting = new Map();
  /** @type {{action: string, version: number} | null} */
  let sent = null;
  /** The version at which no move may be made automatically. */
  let manualVersion = -1;
  let announcedVersion = -1;
  /** The id of the newest state's last moment. */
  let present = "";
  let closing = 0;
  let destroyed = false;

  const playback = createPlayback((/** @type {M} */ moment, { live, arrived }) => {
    const before = scene;
    if (before && moment.deal.number !== before.moment.deal.number) openFinishedDeal(before.moment, moment);
    const over = live && state.is_over;
    if (over && !before?.over) choose({ panel: "end" }, false);
    if (!over && choices.panel === "end") choose({ panel: null }, false);
    const view = live ? state.view : (waiting.get(moment.id) ?? before?.view ?? state.view);
    if (live) waiting.clear();
    const now = draw({ view, moment, live, over });
    if (arrived || over !== before?.over) announce(game.describe(now));
    if (live && now.legal.length) takeTurn(now);
  });

  /** @param {Pick<Scene<V, M>, "view" | "moment" | "live" | "over">} shown */
  function draw({ view, moment, live, over }) {
    const first = !scene;
    const now = (scene = {
      ...{ state, view, moment, live, over, choices, choose, act },
      toAct: live ? state.to_act : null,
      legal: moment.deal.number === state.view.deal?.number ? state.legal_actions : [],
      marked: state.marked ?? [],
      sent: sent?.version === state.version ? sent.action : null,
      names: state.table.seats.map((_, seat) => seatName(state.table.seats, seat)),
      aids: state.table.aids ?? true,
      preferences: host.preferences(),
    });
    const redraw = () => keepFocus(frame, () => patch(stage, game.draw(now)));
    Object.assign(frame.dataset, { version: state.version, phase: phaseOf(now) });
    frame.classList.toggle("still", Boolean(state.still));
    if (first || state.still || document.hidden || reducedMotion()) redraw();
    else animateChanges(stage, flightLayer, redraw);
    return now;
  }

  /** @param {Partial<Choices>} changes */
  function choose(changes, redraw = true) {
    if ("panel" in changes) keepPanel();
    choices = { ...choices, ...changes };
    if (redraw && scene && !destroyed) draw(scene);
  }

  /** @param {M} was @param {M} now */
  function openFinishedDeal(was, now) {
    const shows = now.deal.number > was.deal.number && !state.still;
    choose({ picked: [], panel: shows ? "deal" : null }, false);
    if (shows) closing = setTimeout(() => choose({ panel: null }), pacing.deal);
    frame.classList.toggle("closing", shows);
  }

  function keepPanel() {
    clearTimeout(closing);
    frame.classList.remove("closing");
  }

  /** @param {string} text */
  function announce(text) {
    if (text) host.announce(text);
  }

  /** @param {Scene<V, M>} now */
  function takeTurn(now) {
    // A move would take the seat back from its stand-in, with nobody there to play on.
    const away = state.table.seats[state.seat ?? -1]?.stand_in;
    const isHeld = state.table.vote?.kind === "take-back" || typeof state.table.paused_by === "number";
    const automatic = !state.still && !away && manualVersion !== state.version && !isHeld;
    const forced = now.preferences.autoForced && now.legal.length === 1 ? now.legal[0] : null;
    const action = automatic ? (game.planned?.(now) ?? forced) : null;
    if (action) {
      manualVersion = state.version; // if it fails, it is not sent again and again
      queueMicrotask(() => send(action, manualVersion));
    } else if (announcedVersion !== state.version && !now.sent) announce(t("Your turn."));
    announcedVersion = state.version;
  }

  /** @param {string} action */
  function act(action) {
    blockDoubleTap();
    if (scene?.sent) return;
    if (!scene?.legal.length) return host.notify(t("It is not your turn."));
    if (scene.legal.includes(action)) {
      playback.catchUp();
      choose({ panel: null }, false);
    }
    send(action, state.version);
  }

  /** @param {string} action @param {number} version */
  async function send(action, version) {
    if (destroyed || version !== state.version || sent?.version === version) return;
    const mine = { action, version };
    // A move that is sent only to learn why it is refused must not hold up the next tap.
    if (state.legal_actions.includes(action)) sent = mine;
    choose({});
    try {
      await host.act(action);
    } catch (refusal) {
      if (!destroyed) host.notify(messageText(refusal));
    }
    if (sent !== mine) return;
    sent = null;
    choose({});
  }

  /** @param {Event} event @param {string} selector */
  const hits = ({ target }, selector) => target instanceof Element && target.closest(selector);

  frame.addEventListener("click", (event) => {
    const besidePanel = hits(event, ".felt, .board, .status") && frame.querySelector(".overlay:not(.overlay-end)");
    if (besidePanel) choose({ panel: null });
    else if (hits(event, ".felt") && !scene?.live) playback.catchUp();
  });
  for (const touch of ["pointerdown", "wheel", "keydown"]) {
    frame.addEventListener(touch, (event) => hits(event, ".overlay") && keepPanel(), { passive: true });
  }
  handleKeys(frame, () => {
    if (choices.panel || choices.picked.length) choose(choices.panel ? { panel: null } : { picked: [] });
    else playback.catchUp();
  });

  return {
    choose,

    /** @param {State<V>} next */
    show(next) {
      const { view } = next;
      const moments = [view.previous, view.deal].flatMap((deal) => (deal ? game.momentsOf(deal, view) : []));
      if (next.lingers) moments.splice(moments.findLastIndex(({ event }) => event === "cleared"));
      // In a `still` state, a finished trick stays on the felt until the next move.
      if (next.still && !next.is_over && moments.at(-1)?.event === "cleared") moments.pop();
      const takenBack = scene && next.version !== state.version && !moments.some(({ id }) => id === present);
      if (takenBack) manualVersion = next.version;
      if (takenBack || (sent && next.version !== sent.version)) {
        sent = null;
        choose({ ahead: null }, false);
      }
      // Picked cards stay picked through a bid or a pass, but not when the hand changes, whoever made that move.
      if (takenBack || (scene && String(view.hand) !== String(state.view.hand))) choose({ picked: [] }, false);
      present = moments[moments.length - 1].id;
      waiting.set(present, view);
      state = next;
      playback.follow(moments, Boolean(next.still) || document.hidden);
    },

    destroy() {
      destroyed = true;
      playback.stop();
      clearTimeout(closing);
      frame.remove();
    },
  };
}

/** @param {Scene<unknown, unknown>} scene */
function phaseOf({ over, live, sent, legal }) {
  if (over) return "over";
  if (!live) return "behind";
  return legal.length && !sent ? "turn" : "waiting";
}
