// The review page: of a table at /t/ID/review, and of a file at /review.
// The fragment keeps the reader's place, so that a reload or a link leads back to it.

import { button, iconLink } from "../../base/ui/controls.js";
import { h } from "../../base/dom.js";
import { patch } from "../../base/patch.js";
import { startPage } from "../../base/page.js";
import { t } from "../../i18n/translate.js";
import { failure, thinking } from "../choices.js";
import { coachingOf } from "../plugins.js";
import { fileChooser } from "./open-record.js";
import { createReviewPage } from "./page.js";
import { fromFile, fromTable, keepFile, keptFile } from "./sources.js";
import { Review } from "./model.js";

/** Safari refuses more than a hundred changes of address in half a minute. */
const ADDRESS_DELAY_MS = 350;

const page = h("div", { class: "review" });
const table = location.pathname.match(/^\/t\/([^/]+)/)?.[1];
/** @type {Review | undefined} */
let review;
let redraw = () => {};
let addressTimer = 0;

const backLink = () => (table ? iconLink("back", t("Back to the table"), `/t/${table}`) : iconLink("home", t("Front page"), "/"));

/** @param {() => import("../../base/dom.js").Child} content */
function showMessage(content) {
  redraw = () => {
    const header = h("header", { class: "beam" }, backLink(), h("h1", null, t("Review")));
    patch(page, header, h("main", { class: "review-message" }, h("div", { class: "panel stack" }, content())));
  };
  redraw();
}

/** @param {unknown} [error] */
function showChoice(error) {
  const again = () => button(t("Try again"), () => location.reload());
  showMessage(() => [table ? again() : fileChooser(openFile, showChoice), Boolean(error) && failure(error)]);
}

/** @param {Blob} record */
async function openFile(record) {
  history.replaceState(null, "", location.pathname);
  await open(fromFile(record));
  if (review) await keepFile(record);
}

/** @param {string} address */
function followAddress(address) {
  const given = [...new URLSearchParams(new URL(address).hash.slice(1))];
  review?.go(Object.fromEntries(given.map(([name, value]) => [name, name === "tab" ? value : Number(value)])));
}

function changed() {
  redraw();
  addressTimer ||= setTimeout(() => {
    addressTimer = 0;
    history.replaceState(null, "", `#${new URLSearchParams(/** @type {any} */ (review?.place))}`);
  }, ADDRESS_DELAY_MS);
}

/** @param {Promise<import("./sources.js").Source>} coming */
async function open(coming) {
  showMessage(thinking);
  try {
    const source = await coming;
    const { game } = source.outline;
    const [coaching, screens] = await Promise.all([coachingOf(game), import(`../../games/${game}/table/screen.js`)]);
    await screens.ready;
    review = new Review(source, coaching, changed);
    redraw = createReviewPage(page, backLink, review, screens.createScreen);
    redraw();
    followAddress(location.href);
  } catch (error) {
    showChoice(error);
  }
}

/** @param {KeyboardEvent} event */
function stepByKeys({ key, target, altKey, metaKey }) {
  const taken = target instanceof Element && target.closest("select, dialog, .game");
  if (taken || altKey || metaKey || !["ArrowLeft", "ArrowRight"].includes(key)) return;
  review?.step((key === "ArrowRight") === (document.dir !== "rtl") ? 1 : -1);
}

async function start() {
  document.body.append(page);
  await startPage(() => redraw());
  const kept = location.hash && keptFile();
  if (table) await open(fromTable(table));
  else if (kept) await open(fromFile(kept));
  else showChoice();
}

addEventListener("keydown", stepByKeys);
// The event has the address that was asked for, even if `changed` has replaced it meanwhile.
addEventListener("hashchange", ({ newURL }) => followAddress(newURL));
void start();
