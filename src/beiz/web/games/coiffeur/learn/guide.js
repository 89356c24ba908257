// How to play Coiffeur by a table's house rules. See learn/guide/guide.js.

import { h, useStyles } from "../../../base/dom.js";
import { preferences } from "../../../base/preferences.js";
import { suitIcon } from "../../../cards/card.js";
import { seatName, suitName } from "../../../i18n/names.js";
import { listOf, t } from "../../../i18n/translate.js";
import { example } from "../../../learn/guide/pictures.js";
import { drawSlate } from "../chalkboard.js";
import { scored } from "../scoring.js";
import { CARDS } from "../rules/form.js";
import { picture, rowSentences, scoringSentence, sides, sweepSentences } from "../rules/rules.js";
import { contractsChapter, hasTrumps } from "./contracts.js";
import { partnersChapter } from "./partners.js";
import { tricksChapter, trumpsChapter } from "./tricks.js";

/** @typedef {import("../../../rules/plugins.js").Setup} Setup */
/** @typedef {import("../../../learn/guide/guide.js").Chapter} Chapter */

export const ready = useStyles(new URL("../chalkboard.css", import.meta.url));

const SAMPLE_SCORES = [129, 65, 88, 101];

/** @param {Setup} setup @returns {(Chapter | false)[]} */
export const chapters = (setup) => [
  aim(setup),
  cards(setup),
  declaring(),
  tricksChapter(),
  hasTrumps(setup) && trumpsChapter(setup),
  contractsChapter(setup),
  scoring(setup),
  setup.rules.teams && partnersChapter(),
];

/** @param {Setup} setup @returns {Chapter} */
function aim(setup) {
  const { players, rules } = setup;
  return [
    t("The aim"),
    t("In each deal, one side chooses a row of the slate, and tries to take as many card points in tricks as it can. It writes them in that row."),
    rules.teams ? t("Two teams play, with partners sitting opposite.") : t("{players} players each play for themselves.", { players }),
    t("Every side fills every row once, and the highest total wins."),
    h("div", { class: "house-rules" }, picture(setup)),
    ...rowSentences(rules.rows),
  ];
}

/** @param {Setup} setup @returns {Chapter} */
function cards({ players }) {
  const suits = [..."ARSB"].map((suit) => h("span", null, suitIcon(suit, preferences().look), suitName(suit)));
  return [
    t("The cards"),
    t("There are 36 cards in four suits, and everybody gets {count}. Play runs anticlockwise, and so does the turn to deal. There are no melds.", { count: CARDS / players }),
    example("suits", suits),
  ];
}

/** @returns {Chapter} */
const declaring = () => [
  t("Declaring and passing"),
  t("Forehand, on the dealer's right, declares a contract in one of their side's open rows, or passes the choice to the next player. If everybody passes, forehand is in the barrel and must declare."),
  t("A player whose side has no open row is skipped. If that is forehand, the last player with an open row must declare. A player who alone has one cannot pass."),
];

/** @param {Setup} setup @returns {Chapter} */
function scoring(setup) {
  const { rules } = setup;
  const forMarks = rules.scoring === "marks";
  return [
    t("Reading the slate"),
    t("The last trick adds 5, so every deal holds 157 points. Only the side that declared writes."),
    forMarks && t("A row is settled when it is full. A stick counts +1 and a potato −1, and a tie is settled by cutting cards."),
    scoringSentence(rules),
    sampleRow(setup),
    ...sweepSentences(rules),
    t("Equal totals share the win."),
  ];
}

/** The row with the highest factor, filled in. @param {Setup} setup */
function sampleRow(setup) {
  const row = [...setup.rules.rows].sort((one, other) => other.factor - one.factor)[0];
  const bots = Array(setup.players).fill({ bot: "book" });
  const names = sides(setup).map((seats) => listOf(seats.map((seat) => seatName(bots, seat))));
  const scores = SAMPLE_SCORES.slice(0, names.length);
  const rules = /** @type {import("../scoring.js").Rules} */ ({ ...setup.rules, rows: [row] });
  const slate = drawSlate({ rules, standing: scored(rules, { cells: { [row.id]: scores }, sweeps: [] }), names, look: preferences().look });
  const caption = t("An example, with card points of {scores}.", { scores: listOf(scores.map(String)) });
  return h("figure", null, h("div", { class: "chalkboard" }, slate), h("figcaption", null, h("small", null, caption)));
}
