// Today's game of each kind, and the earlier days.

import { h } from "../base/dom.js";
import { button } from "../base/ui/controls.js";
import { signed } from "../i18n/numbers.js";
import { locale, t } from "../i18n/translate.js";
import { asPlayer, currentPlayer, isRevoked } from "../players/identity.js";
import { panel, showingErrors } from "../players/section.js";
import { rulesOf } from "../rules/plugins.js";
import { dayName, play, resultAddress } from "./days.js";

/** @typedef {import("./days.js").Attempt} Attempt */

/** @param {Attempt} attempt */
const outcome = ({ status, total }) => (status === "stopped" ? t("ended early") : h("bdi", { dir: "ltr" }, signed(total)));

/** @param {string} game @param {Attempt | undefined} attempt */
function todaysButton(game, attempt) {
  if (attempt && attempt.status !== "playing") {
    return h("a", { class: "button", href: resultAddress(attempt) }, t("Your result"), h("span", { class: "tag" }, outcome(attempt)));
  }
  return button(attempt ? t("Continue") : t("Play today's game"), showingErrors(() => play(game)), { kind: "primary", "data-key": `today ${game}` });
}

/** @param {string} game @param {string} day @param {Attempt[]} attempts that day's, the one that counts first */
function earlierDay(game, day, attempts) {
  const over = attempts.find(({ status }) => status !== "playing");
  const label = attempts.some(({ status }) => status === "playing") ? t("Continue") : t("Practise");
  return h(
    "li",
    { "data-key": day },
    over
      ? h("a", { class: "button line grow", href: resultAddress(over) }, h("span", { class: "grow" }, dayName(day), over.practice && h("small", null, t("Practice"))), h("span", { class: "tag" }, outcome(over)))
      : h("span", { class: "grow" }, dayName(day)),
    button(label, showingErrors(() => play(game, day)), { "aria-label": `${label}: ${dayName(day)}` }),
  );
}

/** @returns {Promise<import("./main.js").Screen>} */
export async function overview() {
  await currentPlayer();
  const ask = () => asPlayer("GET", "/api/daily", undefined, { retries: 2 });
  const days = await ask().catch((error) => (isRevoked(error) ? ask() : Promise.reject(error)));
  const games = await Promise.all(Object.keys(days.games).map(async (name) => ({ name, rules: await rulesOf(name) })));
  const endsAt = Date.now() + days.seconds_left * 1000;

  /** @param {(typeof games)[number]} game */
  function gamePanel({ name, rules }) {
    /** @param {string} day @returns {Attempt[]} */
    const on = (day) => days.attempts.filter((/** @type {Attempt} */ attempt) => attempt.game === name && attempt.day === day);
    const isUnfinished = days.earlier.flatMap(on).some((/** @type {Attempt} */ { status, practice }) => status === "playing" && !practice);
    const earlier = days.earlier.map((/** @type {string} */ day) => earlierDay(name, day, on(day)));
    return panel(
      rules.title(),
      h("small", null, rules.headline(days.games[name])),
      todaysButton(name, on(days.today)[0]),
      h("details", null, h("summary", null, t("Earlier days"), " ", isUnfinished && h("span", { class: "tag loud" }, t("Your turn"))), h("ul", { class: "bare days" }, earlier)),
    );
  }

  function content() {
    const time = new Date(Math.round(endsAt / 60_000) * 60_000).toLocaleTimeString(locale(), { timeStyle: "short", numberingSystem: "latn" });
    return [
      h("p", null, t("Everybody here gets the same cards and the same bots. You have one try, without hints. It takes about ten minutes.")),
      games.map(gamePanel),
      h("small", null, dayName(days.today), " · ", t("New cards at {time}", { time })),
    ];
  }
  return { content, staleAt: endsAt };
}
