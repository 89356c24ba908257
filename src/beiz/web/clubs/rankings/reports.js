// A table's reports, so that everybody can see which one counts and who has corrected what.

import { h } from "../../base/dom.js";
import { locale, t } from "../../i18n/translate.js";
import { tag } from "../layout.js";
import { nameText, score } from "../texts.js";

/** @typedef {import("../requests.js").Report} Report */

/** @param {import("../requests.js").Reported} table */
export const verdictTags = ({ corrected, disputed }) => [corrected && tag(t("Corrected")), disputed && tag(t("Disputed"), true)];

/** @param {Report} report */
function sourceText({ source, by, totals }) {
  const name = nameText(by);
  if (source === "typed") return totals ? t("Typed by {name}", { name }) : t("Taken away by {name}", { name });
  if (source === "swap") return t("Seats changed by {name}", { name });
  return source === "slate" ? t("From a slate") : t("Played online");
}

/** @param {number} seconds Unix time */
const timeText = (seconds) =>
  new Date(seconds * 1000).toLocaleString(locale(), { dateStyle: "short", timeStyle: "short", numberingSystem: "latn", calendar: "gregory" });

/** @param {Report[]} reports @param {string[]} sides their names @param {(report: Report) => import("../../base/dom.js").Leaf} [tool] */
export function reportList(reports, sides, tool) {
  /** @param {Report} report */
  const line = (report) =>
    h(
      "li",
      { class: ["report", report.counts && "counts"], "data-key": report.number },
      h("p", { class: "cluster" }, h("strong", null, sourceText(report)), h("small", { class: "grow" }, h("bdi", null, timeText(report.at))), report.counts && tag(t("Counts"))),
      report.totals?.map((total, side) => h("p", { class: "side" }, h("span", { class: "grow" }, h("bdi", null, sides[side])), score(total))),
      report.note && h("q", { dir: "auto" }, report.note),
      tool?.(report),
    );
  return reports.length > 0 && h("ol", { class: "bare reports" }, reports.map(line));
}
