// The page at /learn/lesson?game=NAME: a guided first game.

import { api } from "../base/api.js";
import { fill, h } from "../base/dom.js";
import { t } from "../i18n/translate.js";
import { openTable } from "../room/client/create-table.js";
import { fetchOffer } from "../room/client/server-info.js";
import { rulesOf } from "../rules/games.js";
import { header, openPage } from "./layout.js";
import { createNote } from "./lesson-note.js";
import { runLesson } from "./lesson.js";

const FIRST_OPPONENT = "book";

/** @type {ReturnType<typeof runLesson> | undefined} */
let lesson;

openPage(async (page) => {
  const name = new URLSearchParams(location.search).get("game") ?? "";
  const { games } = await fetchOffer();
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
  const note = createNote({ back: () => lesson?.back(), next: () => lesson?.next(), finish: () => openTable(short, FIRST_OPPONENT) });
  const felt = h("div", { class: "lesson-felt" });
  lesson?.destroy();
  fill(page, header(t("Learn {game}", { game: game.title() }), "/learn/"), h("main", { class: "lesson" }, felt, note.element));
  lesson = runLesson(name, positions, steps, (host) => screens.createScreen(felt, host), note.update);
});
