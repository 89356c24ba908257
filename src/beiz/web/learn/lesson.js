// Runs a lesson step by step, on the game's own table screen.
//
// The moves are in games/NAME/learn/lesson.json, which the server replays through the rules, and the texts are in
// lesson.js beside it. Each step belongs to a position. The moves between two steps are played automatically.

import { preferences } from "../base/preferences.js";
import { load, save } from "../base/storage.js";
import { announce, toast } from "../base/ui/notices.js";
import { messageText, seatName } from "../i18n/names.js";
import { t, tc } from "../i18n/translate.js";
import pacing from "../table/pacing.js";

/**
 * @typedef {object} Step
 * @property {number} at How many moves have been made.
 * @property {string} text
 * @property {boolean} [asks] The learner makes the next move, which is pointed out.
 * @property {string} [wrong] The text for a wrong move. With it, the right move is pointed out only after a wrong one.
 * @property {boolean} [lingers] The trick that has just ended stays on the felt.
 * @property {boolean} [jumps] The moves since the last step are skipped.
 * @property {string} [panel] The screen's panel to open, or "seats" to keep the players in sight.
 *
 * @typedef {{view: any, move: string | null, refusals: Record<string, unknown>}} Position
 * @typedef {{steps: Step[], number: number, watching: boolean, correction: string | null}} Progress
 */

/**
 * @param {string} game @param {Position[]} positions @param {(names: string[]) => Step[]} stepsFor
 * @param {(host: import("../table/screen.js").Host) => any} createScreen
 * @param {(place: Progress) => void} onStep
 */
export function runLesson(game, positions, stepsFor, createScreen, onStep) {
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

  /** @param {{still?: boolean, correction?: string | null}} how `correction` explains a wrong move. */
  function showStep({ still = false, correction = null }) {
    const { at, asks, wrong, lingers, panel = null } = steps[number];
    const { view, move } = positions[at];
    const turn = asks && { legal_actions: view.legal_actions, to_act: seat, marked: wrong && !correction ? [] : [move] };
    const ending = view.is_over && !lingers;
    watching = false;
    if (still) show(at, { lingers, still });
    show(at, { lingers, is_over: ending, ...turn });
    if (!ending) screen.choose({ panel, picked: [] });
    onStep({ steps, number, watching, correction });
  }

  /** @param {number} at */
  function playMoves(at) {
    if (at >= steps[number].at) return showStep({});
    show(at);
    timer = setTimeout(() => playMoves(at + 1), pacing.move);
  }

  /** @param {number} next @param {boolean} atOnce */
  function go(next, atOnce) {
    const from = steps[number].at;
    clearTimeout(timer);
    number = next;
    // A finished lesson starts from its beginning the next time.
    save(key, number === steps.length - 1 ? 0 : number);
    if (atOnce || steps[number].jumps) return showStep({ still: true });
    watching = true;
    screen.choose({ panel: null });
    onStep({ steps, number, watching, correction: null });
    playMoves(from + 1);
  }

  /** @param {string} action */
  async function act(action) {
    const { at, text, wrong } = steps[number];
    const { move, refusals } = positions[at];
    if (action === move) return go(number + 1, false);
    if (Object.hasOwn(refusals, action)) return showStep({ correction: t("{reason} No harm done: try again.", { reason: messageText(refusals[action]) }) });
    showStep({ correction: wrong ?? t("That is allowed, but not our plan. {step}", { step: text }) });
  }

  showStep({ still: true });
  return {
    next: () => go(number + 1, false),
    back: () => go(number - 1, true),
    destroy() {
      clearTimeout(timer);
      screen.destroy();
    },
  };
}
