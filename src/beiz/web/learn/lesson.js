// Walks a learner through a lesson's steps, on the game's own screen.
//
// The moves are games/NAME/lesson.json, which the server plays through the rules; the words are
// games/NAME/lesson.js. Each step stands at a position, and the moves between two steps play themselves.

import { announce, toast } from "../base/ui/notices.js";
import { preferences } from "../base/preferences.js";
import { load, save } from "../base/storage.js";
import { say, seatName } from "../i18n/names.js";
import { t, tc } from "../i18n/translate.js";

/**
 * @typedef {object} Step
 * @property {number} at How many moves have been made.
 * @property {string} words
 * @property {boolean} [asks] The learner makes the next move, which is pointed out.
 * @property {string} [wrong] Makes it a puzzle: the move is pointed out only after this has been said.
 * @property {boolean} [lingers] The trick that has just ended stays on the felt.
 * @property {boolean} [jumps] The moves since the last step are skipped.
 * @property {string} [panel] The screen's panel to open.
 *
 * @typedef {{view: any, move: string | null, refusals: Record<string, unknown>}} Position
 * @typedef {{steps: Step[], number: number, watching: boolean, mending: string | null}} Place
 */

const MOVE_MS = 800;

/**
 * @param {string} game @param {Position[]} positions @param {(names: string[]) => Step[]} stepsFor
 * @param {(host: import("../table/screen.js").Host) => any} createScreen
 * @param {(place: Place) => void} tell
 */
export function runLesson(game, positions, stepsFor, createScreen, tell) {
  const key = `lesson.1.${game}`;
  const { players, seat } = positions[0].view;
  const seats = Array.from({ length: players }, (_, each) => (each === seat ? { name: tc("name", "You"), online: true } : { bot: "book" }));
  const steps = stepsFor(seats.map((_, each) => seatName(seats, each)));
  const kept = load(key, 0);
  let number = kept in steps ? kept : 0;
  let watching = false;
  let timer = 0;

  const screen = createScreen({
    act,
    announce,
    preferences: () => ({ ...preferences(), autoForced: false, confirm: false }),
    notify: () => toast(watching ? t("Watch the table…") : t("Read the note, then tap the button under it.")),
  });

  /** @param {number} at @param {object} [more] */
  function show(at, more) {
    const { view } = positions[at];
    const idle = { legal_actions: [], to_act: watching && view.to_act !== seat ? view.to_act : null, is_over: false };
    screen.show({ view, seat, version: at, result: view.standing, table: { seats }, ...idle, ...more });
  }

  /** @param {{still?: boolean, mending?: string | null}} how `mending` explains a wrong move. */
  function stand({ still = false, mending = null }) {
    const { at, asks, wrong, lingers, panel = null } = steps[number];
    const { view, move } = positions[at];
    const turn = asks && { legal_actions: view.legal_actions, to_act: seat, marked: wrong && !mending ? [] : [move] };
    const ending = view.is_over && !lingers;
    watching = false;
    if (still) show(at, { lingers, still });
    show(at, { lingers, is_over: ending, ...turn });
    if (!ending) screen.choose({ panel, picked: [] });
    tell({ steps, number, watching, mending });
  }

  /** @param {number} at */
  function playOn(at) {
    if (at >= steps[number].at) return stand({});
    show(at);
    timer = setTimeout(() => playOn(at + 1), MOVE_MS);
  }

  /** @param {number} next @param {boolean} atOnce */
  function go(next, atOnce) {
    const from = steps[number].at;
    clearTimeout(timer);
    number = next;
    // Whoever comes back to a finished lesson wants its beginning.
    save(key, number === steps.length - 1 ? 0 : number);
    if (atOnce || steps[number].jumps) return stand({ still: true });
    watching = true;
    screen.choose({ panel: null });
    tell({ steps, number, watching, mending: null });
    playOn(from + 1);
  }

  /** @param {string} action */
  async function act(action) {
    const { at, words, wrong } = steps[number];
    const { move, refusals } = positions[at];
    if (action === move) return go(number + 1, false);
    if (Object.hasOwn(refusals, action)) return stand({ mending: t("{reason} No harm done: try again.", { reason: say(refusals[action]) }) });
    stand({ mending: wrong ?? t("That is allowed, but not our plan. {step}", { step: words }) });
  }

  stand({ still: true });
  return {
    next: () => go(number + 1, false),
    back: () => go(number - 1, true),
    destroy() {
      clearTimeout(timer);
      screen.destroy();
    },
  };
}
