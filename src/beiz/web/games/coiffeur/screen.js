// The Coiffeur table: the contract above, the felt, the slate beside it, and the hand below.

import { h, useStyles } from "../../base/dom.js";
import { drawTools } from "../../table/panels.js";
import { moveButton, reading } from "../../table/pieces.js";
import { runScreen } from "../../table/screen.js";
import { t } from "../../words/translate.js";
import { drawContract } from "./contract.js";
import { drawBoard, isDeclaring } from "./declaring.js";
import { drawFelt, seatAt } from "./felt.js";
import { drawCards, openHand } from "./hand.js";
import { momentsOf } from "./moments.js";
import { drawOpenPanel } from "./panels.js";
import { status, tell } from "./telling.js";

export const ready = Promise.all(
  ["../../table/table.css", "../../table/hand.css", "../../table/panels.css", "slate.css", "screen.css"].map((sheet) =>
    useStyles(new URL(sheet, import.meta.url)),
  ),
);

/** @param {HTMLElement} root @param {import("../../table/screen.js").Host} host */
export const createScreen = (root, host) => runScreen(root, host, { name: "coiffeur", momentsOf, draw, tell });

/** @param {import("./view.js").Scene} scene */
function draw(scene) {
  const declaring = isDeclaring(scene);
  const { panel } = scene.choices;
  const watched = scene.state.openHands?.[0];
  return h(
    "div",
    { class: ["layout", declaring && "declaring", (panel === "board" || declaring) && "board-open"] },
    h("div", { class: "top" }, drawContract(scene), drawTools(scene, t("Slate"))),
    drawFelt(scene),
    drawBoard(scene),
    drawOpenPanel(scene),
    h(
      "div",
      { class: "bar" },
      seatAt(scene, scene.state.seat ?? 0),
      h("p", { class: ["status", scene.live && scene.legal.length > 0 && "yours"], dir: reading() }, status(scene)),
      declaring && scene.legal.includes("pass") && moveButton(scene, "pass", t("Pass")),
    ),
    scene.state.seat === null ? watched && h("div", { class: "hand watched" }, openHand(scene, watched)) : !scene.over && drawCards(scene),
  );
}
