// The form that makes a season, or changes one.

import { randomId } from "../../base/device.js";
import { h } from "../../base/dom.js";
import { field, toggle } from "../../base/ui/controls.js";
import { latinDigits, readNumber } from "../../i18n/numbers.js";
import { t } from "../../i18n/translate.js";
import { dateField, input, nameField, openForm, readDecimal } from "../forms.js";
import { note } from "../layout.js";
import { ask, clubPath, create, seasonPath } from "../requests.js";

const USUAL_POINTS = [25, 18, 15, 12, 10, 8, 6, 4, 2, 1];

/** Spaces part the numbers, and so do commas, unless they stand between digits in a list with spaces. @param {string} text */
function readPoints(text) {
  const plain = latinDigits(text).replace(/[،、]/g, ", ").trim();
  const points = plain.split(/[\s;]/.test(plain) ? /,?[\s;]+|,$/ : ",").filter(Boolean).map(readDecimal);
  if (!points.length || points.some(Number.isNaN)) throw new Error(t("Type the points with spaces between them, such as 25 18 15."));
  return points;
}

/** @param {{id: string}} club @param {import("../requests.js").Season} [season] @param {() => Promise<void>} [reload] */
export function editSeason(club, season, reload) {
  const year = new Date().getFullYear();
  const { name = String(year), from = `${year}-01-01`, to = `${year}-12-31`, points = USUAL_POINTS, best = null, guests = false } = season ?? {};
  const draft = { name, from, to, points: points.join(" "), best: String(best ?? ""), guests };
  const key = randomId();

  const content = () => [
    nameField(t("Name"), draft, "name"),
    h("div", { class: "field-pair" }, dateField(t("First day"), draft, "from"), dateField(t("Last day"), draft, "to")),
    field(t("Points for rank 1, 2, 3 and so on"), input(draft, "points", { dir: "ltr" })),
    h("label", { class: "setting" }, t("Best evenings that count"), input(draft, "best", { class: "number", inputmode: "numeric", required: false, placeholder: t("All") })),
    toggle(t("Rank guests too"), draft.guests, (on) => (draft.guests = on)),
    note(t("Every evening between the dates belongs to the season. Set a final and its weight on that evening.")),
  ];

  async function send() {
    const best = draft.best.trim() ? (readNumber(draft.best) ?? 0) : null;
    if (best !== null && best < 1) throw new Error(t("Type how many evenings count, or leave it empty for all."));
    const fields = { ...draft, points: readPoints(draft.points), best };
    if (season) await ask("PATCH", seasonPath(season.id), fields).then(reload);
    else location.hash = `season=${(await create(`${clubPath(club.id)}/seasons`, { ...fields, key })).id}`;
  }

  openForm(season?.name ?? t("A new season"), content, t("Save"), send, draft);
}
