// One puzzle: the game's own felt with the player's view, and beside or below it the task or the verdict.

import { h } from "../base/dom.js";
import { drawnOnce, patch } from "../base/patch.js";
import { preferences } from "../base/preferences.js";
import { button, iconButton, iconLink } from "../base/ui/controls.js";
import { openSheet } from "../base/ui/dialog.js";
import { toast } from "../base/ui/notices.js";
import { openPreferences } from "../base/ui/preferences-dialog.js";
import { COACH_REQUEST, drawChoices } from "../coach/choices.js";
import { coachingOf } from "../coach/plugins.js";
import { t, tc } from "../i18n/translate.js";
import { asPlayer, currentPlayer, ensurePlayer } from "../players/identity.js";
import { difficulties, fetchCatalogue, fetchOwn, nextAddress } from "./catalogue.js";
import { drawVerdict } from "./verdict.js";

/** A first answer makes a player, to keep the progress. @param {string} id @param {string} action */
async function sendAnswer(id, action) {
  if (!(await currentPlayer())) await ensurePlayer(preferences().name || t("Guest"));
  return asPlayer("POST", `/api/puzzles/${id}/answers`, { action }, COACH_REQUEST);
}

/** @param {HTMLElement} root @param {string} id @param {boolean} isDue */
export async function fetchPuzzlePage(root, id, isDue) {
  if (!/^[0-9a-f]{16}$/.test(id)) throw new Error(t("There is no such puzzle."));
  const [puzzle, { games }] = await Promise.all([fetchOwn(`/api/puzzles/${id}`), fetchCatalogue()]);
  const { view } = puzzle;
  const [game] = games.filter(({ name }) => name === puzzle.game);
  const [coaching, screens] = await Promise.all([coachingOf(game.name), import(`../games/${game.name}/table/screen.js`)]);
  await screens.ready;
  const setting = { coaching, rules: view.rules };
  const next = nextAddress(game, id, isDue);
  /** @type {import("./verdict.js").Verdict | undefined} */
  let verdict;
  /** @type {any} */
  let screen;
  let version = 0;
  let isClosed = false;

  /** @param {string} action */
  async function act(action) {
    verdict = await sendAnswer(id, action);
    if (isClosed) return;
    draw();
    const main = root.querySelector("main");
    main?.scrollTo(0, main.scrollHeight);
    /** @type {HTMLElement | null} */ (root.querySelector(".puzzle-actions a"))?.focus({ preventScroll: true });
  }

  /** @param {import("./verdict.js").Verdict} given */
  const actions = ({ hint, action }) => [
    button(t("All choices"), () => void openSheet(t("All choices"), () => drawChoices(setting, hint, { picked: action })), { icon: "bulb" }),
    h("a", { class: "button primary", href: next || "#" }, next ? t("Next puzzle") : t("All puzzles")),
  ];

  function showFelt() {
    screen ??= screens.createScreen(root.querySelector(".puzzle-felt"), { act, preferences, notify: toast, announce() {} });
    screen.show({
      view,
      version: ++version,
      seat: view.seat,
      to_act: view.to_act,
      is_over: false,
      legal_actions: view.legal_actions,
      result: view.standing,
      table: { seats: Array.from({ length: view.players }, (_, seat) => (seat === view.seat ? { name: preferences().name || tc("name", "You") } : {})) },
      marked: verdict?.hint.choices.filter(({ close }) => close).map(({ action }) => action) ?? [],
      still: true,
    });
  }

  function draw() {
    const { name, task } = game.themes()[puzzle.theme];
    const title = [name, puzzle.difficulty ? difficulties()[puzzle.difficulty] : t("From your game")].join(" · ");
    document.title = `${title} · Beiz`;
    const note = verdict ? drawVerdict(setting, verdict) : h("p", { class: "puzzle-task" }, task);
    patch(
      root,
      h(
        "div",
        { class: ["puzzle", verdict && "answered"], "data-key": `puzzle ${id} ${isDue}`, "data-puzzle": id },
        h("header", { class: "beam" }, iconLink("back", t("All puzzles"), "#"), h("h1", { class: "grow" }, title), iconButton("settings", t("Preferences"), openPreferences)),
        h(
          "main",
          null,
          drawnOnce(h("div", { class: "puzzle-felt" })),
          h("div", { class: "puzzle-note", tabindex: 0, role: "group", "aria-label": t("Practice"), "aria-live": "polite" }, note),
          verdict && h("div", { class: "puzzle-actions" }, actions(verdict)),
        ),
      ),
    );
    showFelt();
  }

  function close() {
    isClosed = true;
    screen?.destroy();
    for (const sheet of document.querySelectorAll("dialog")) sheet.close();
  }
  return { draw, close };
}
