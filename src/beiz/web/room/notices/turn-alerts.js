// Alerts a player on their turn with a chime, a vibration and the tab's title, and again after a while.

import { onPreferences, preferences } from "../../base/preferences.js";
import { t } from "../../i18n/translate.js";

const REMINDER_MS = 30_000;
const CHIME_HERTZ = [659, 880];
const BUZZ_MS = 70;

/** @type {AudioContext | undefined} */
let audio;
let touched = false;

// Browsers allow sound and vibration only after a tap, and Safari again after each interruption.
function unlock() {
  touched = true;
  if (!preferences().sound) return;
  audio ??= new AudioContext();
  resume();
}

function resume() {
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

function chime() {
  if (audio?.state !== "running") return;
  for (const [index, frequency] of CHIME_HERTZ.entries()) {
    const start = audio.currentTime + index * 0.09;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.1, start, 0.004).setTargetAtTime(0, start + 0.02, 0.07);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

function ring() {
  if (preferences().sound) chime();
  if (preferences().vibration && touched) navigator.vibrate?.(BUZZ_MS);
}

/**
 * The vote, move or rematch that awaits this player, if any.
 * @param {import("../client/table.js").Table} table @param {string | null} oldRematch one that the page opened with
 */
function pendingAction({ state, seats, isSeated }, oldRematch) {
  if (isSeated && state.table.rematch !== oldRematch) return { id: "rematch", title: t("Join the rematch") };
  if (state.table.vote?.waiting.includes(state.seat)) {
    return { id: `vote ${state.table.vote.id}`, title: t("Your answer, please") };
  }
  const choices = state.legal_actions.length;
  if (!choices || seats[state.seat].stand_in || state.table.paused_by !== null) return null;
  return { id: `move ${state.version}`, title: t("Your turn"), forced: choices === 1 };
}

/** @param {import("../context.js").TableContext} context */
export function startTurnAlerts({ table, game }) {
  /** @type {string | undefined} */
  let rung;
  let reminder = 0;
  const oldRematch = table.state.table.rematch;

  function update() {
    const due = pendingAction(table, oldRematch);
    document.title = [due && `● ${due.title}`, game.title(), "Beiz"].filter(Boolean).join(" · ");
    if (due?.id === rung) return;
    rung = due?.id;
    clearTimeout(reminder);
    if (!due) return;
    if (!(due.forced && (preferences().autoForced || table.state.own?.forced_moves))) ring();
    if (table.hasOtherPeople) reminder = setTimeout(ring, REMINDER_MS);
  }

  for (const gesture of ["click", "touchend", "keyup"]) addEventListener(gesture, unlock, true);
  document.addEventListener("visibilitychange", resume);
  onPreferences(update);
  table.watch(update);
  update();
}
