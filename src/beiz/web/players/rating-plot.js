// A rating over the rated games, in chalk, within a band of one standard error.

import { h } from "../base/dom.js";
import { node } from "../cards/art/pen.js";
import { t } from "../i18n/translate.js";
import { day } from "./section.js";

const MOST_LEVELS = 5;
const STEPS = [25, 50, 100, 200, 500, 1000];

/** @param {{games: number, at: number, rating: number, error: number}[]} history */
export function ratingPlot(history) {
  if (history.length < 2) return null;
  const [first, last] = [history[0], history[history.length - 1]];
  const low = Math.min(...history.map(({ rating, error }) => rating - error));
  const high = Math.max(...history.map(({ rating, error }) => rating + error));
  const depth = (/** @type {number} */ rating) => (high - rating) / (high - low);
  const points = (/** @type {number} */ errors) =>
    history.map(({ games, rating, error }) => `${(games - first.games) / (last.games - first.games)},${depth(rating + errors * error)}`);
  const step = STEPS.find((each) => (high - low) / each <= MOST_LEVELS) ?? high - low;
  const levels = Array.from({ length: MOST_LEVELS + 1 }, (_, number) => (Math.ceil(low / step) + number) * step).filter((level) => level <= high);
  const label = t("Your rating went from {first} to {last}.", { first: first.rating, last: last.rating });
  return h(
    "figure",
    { class: "chalkboard rating-plot" },
    h(
      "div",
      { role: "img", "aria-label": label, dir: "ltr" },
      levels.map((level) => h("span", { style: { "--depth": depth(level) } }, h("small", null, level))),
      node("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" }, [
        node("polygon", { points: [...points(1), ...points(-1).reverse()].join(" ") }),
        node("polyline", { points: points(0).join(" ") }),
      ]),
    ),
    h("p", { dir: "ltr" }, [first, last].map(({ at }) => h("small", null, h("bdi", null, day(at))))),
    h("figcaption", null, h("small", null, t("One step for each rated game. The band shows how uncertain the rating is."))),
  );
}
