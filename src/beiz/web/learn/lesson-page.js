// The page at /learn/lesson?game=NAME: a guided first game.

import { api } from "../base/api.js";
import { h } from "../base/dom.js";
import { drawnOnce, patch } from "../base/patch.js";
import { t } from "../i18n/translate.js";
import { openTable } from "../room/client/create-table.js";
import { fetchServerInfo } from "../room/client/server-info.js";
import { rulesOf } from "../rules/plugins.js";
import { header, openPage } from "./layout.js";
import { drawNote, focusNextAction } from "./lesson-note.js";
import { runLesson } from "./lesson.js";

const FIRST_OPPONENT = "book";

/** @type {ReturnType<typeof runLesson> | undefined} */
let lesson;
/** The lesson restarts on a new felt when the language or the pack changes. */
let runs = 0;

openPage(async (page) => {
  const name = new URLSearchParams(location.search).get("game") ?? "";
  const { games } = await fetchServerInfo();
  const game = Object.hasOwn(games, name) ? await rulesOf(name) : null;
  if (!game?.extras.includes("learn")) return location.replace("/learn/");
  const [positions, { steps }, screens] = await Promise.all([
    api("GET", `/learn/${name}.json`, undefined, { retries: 2 }),
    import(`../games/${name}/learn/lesson.js`),
    import(`../games/${name}/table/screen.js`),
  ]);
  await screens.ready;

  const tables = game.quickGames(games[name].catalogue);
  const { short } = tables.find((table) => table.usual) ?? tables[0];
  const actions = { back: () => lesson?.back(), next: () => lesson?.next(), finish: () => openTable(short, FIRST_OPPONENT) };
  const title = t("Learn {game}", { game: game.title() });

  /** @param {import("./lesson.js").Progress | null} progress */
  function draw(progress) {
    const hadNote = page.querySelector(".lesson-note") !== null;
    const felt = drawnOnce(h("div", { class: "lesson-felt", "data-key": `felt ${runs}` }));
    patch(page, header(title, "/learn/"), h("main", { class: "lesson" }, felt, progress && drawNote(progress, actions)));
    if (hadNote && progress && !progress.watching) focusNextAction();
  }

  lesson?.destroy();
  runs += 1;
  draw(null);
  lesson = runLesson(name, positions, steps, (host) => screens.createScreen(page.querySelector(".lesson-felt"), host), draw);
});
