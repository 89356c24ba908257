// The Coiffeur table: the contract above, the felt, the slate beside it, and the hand below.

import { h, useStyles } from "../../../base/dom.js";
import { drawTools } from "../../../table/panels.js";
import { moveButton, textDirection } from "../../../table/pieces.js";
import { runScreen } from "../../../table/screen.js";
import { t } from "../../../i18n/translate.js";
import { drawContract } from "./contract.js";
import { drawBoard, isDeclaring, toBeat } from "./declaring.js";
import { drawFelt, seatAt } from "./felt.js";
import { drawCards, openHand } from "./hand.js";
import { momentsOf } from "./moments.js";
import { drawOpenPanel } from "./panels.js";
import { status, describe } from "./messages.js";

export const ready = Promise.all(
  ["../../../table/table.css", "../../../table/hand.css", "../../../table/panels.css", "../chalkboard.css", "screen.css"].map((sheet) =>
    useStyles(new URL(sheet, import.meta.url)),
  ),
);

/** @type {import("../../../room/slow/recap.js").Story} */
export const story = { momentsOf, describe, moves: ["passed", "declared", "played", "taken"] };

/** @param {HTMLElement} root @param {import("../../../table/screen.js").Host} host */
export const createScreen = (root, host) => runScreen(root, host, { name: "coiffeur", momentsOf, draw, describe });

/** @param {import("./view.js").Scene} scene */
function draw(scene) {
  const choosing = isDeclaring(scene);
  // Those who wait study the slate too, and nothing jumps as the choice goes round.
  const undeclared = choosing || !(scene.moment.declared || scene.over || scene.state.still);
  const { panel } = scene.choices;
  const declaring = undeclared && panel !== "seats";
  const watched = scene.state.openHands?.[0];
  return h(
    "div",
    { class: ["layout", declaring && "declaring", choosing && "choosing", (panel === "board" || declaring) && "board-open"] },
    h("div", { class: "top", dir: textDirection() }, drawContract(scene), drawTools(scene, t("Slate"))),
    drawFelt(scene),
    drawBoard(scene),
    drawOpenPanel(scene),
    h(
      "div",
      { class: "bar" },
      seatAt(scene, scene.state.seat ?? 0),
      h(
        "div",
        { class: "words", dir: textDirection() },
        h("p", { class: ["status", scene.live && scene.legal.length > 0 && "yours"] }, status(scene)),
        drawGoal(scene),
      ),
      scene.legal.includes("pass") && moveButton(scene, "pass", t("Pass")),
    ),
    scene.state.seat === null ? watched && h("div", { class: "hand watched" }, openHand(scene, watched)) : !scene.over && drawCards(scene),
  );
}

/** What the declarer must reach, if the rules score rows as won or lost. @param {import("./view.js").Scene} scene */
function drawGoal(scene) {
  const { declared, taken, deal } = scene.moment;
  if (!declared || taken || scene.over || scene.view.rules.scoring !== "marks") return null;
  const [goal] = toBeat(scene, deal.row ?? "");
  return goal && h("small", { class: "goal" }, goal);
}
