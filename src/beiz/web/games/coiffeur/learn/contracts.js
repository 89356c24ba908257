// The guide's chapter on the contracts that a slate allows. Tests check its pictures against the rules.

import { h } from "../../../base/dom.js";
import { preferences } from "../../../base/preferences.js";
import { contractIcon } from "../../../cards/card.js";
import { SWISS_SUITS } from "../../../cards/pack.js";
import { contractName, rankName, rowName } from "../../../i18n/names.js";
import { t, tn } from "../../../i18n/translate.js";
import { cardLine, example } from "../../../learn/guide/pictures.js";
import { CARDS } from "../rules/form.js";
import { isMisere } from "../scoring.js";
import { SAMPLE_TRUMP, picturedCard } from "./tricks.js";

/** @typedef {import("../../../rules/plugins.js").Setup} Setup */

// Each rank with its points, from the highest card down.
const TRUMP = "U:20 9:14 A:11 K:4 O:3 10:10 8:0 7:0 6:0";
const PLAIN = "A:11 K:4 O:3 U:2 10:10 9:0 8:0 7:0 6:0";
const TOP_DOWN = "A:11 K:4 O:3 U:2 10:10 9:0 8:8 7:0 6:0";
const BOTTOM_UP = "6:0 7:0 8:8 9:0 10:10 U:2 O:3 K:4 A:11";
const SIX_ELEVEN = "6:11 7:0 8:8 9:0 10:10 U:2 O:3 K:4 A:0";

/** @param {Setup} setup @returns {string[]} */
const onSlate = ({ rules }) => [...new Set(rules.rows.flatMap((/** @type {any} */ row) => row.contracts))].map(String);

/** @param {Setup} setup */
export const hasTrumps = (setup) => Object.values(SWISS_SUITS).some((suit) => onSlate(setup).some((name) => name.endsWith(suit)));

/** @param {string} row */
const heading = (row) => h("h3", null, contractIcon(row, preferences().look), rowName(row));

/** @param {string} contract @param {string} suit @param {string} ranks @param {string} [title] */
function ladder(contract, suit, ranks, title) {
  const cards = ranks.split(" ").map((entry) => {
    const [rank, points] = entry.split(":");
    return picturedCard(suit + rank, { under: Number(points) });
  });
  return example("ladder", cardLine(cards, title), null, { "data-contract": contract });
}

/** The contract whose tricks and points a misère has; any other is itself. @param {string} contract */
const playedAs = (contract) => (contract === "misere" ? "obenabe" : contract.replace("misere-", ""));

/** How trick number `trick`, from 0, is played. @param {string} contract @param {number} trick @param {Setup} setup */
function modeOf(contract, trick, { players, rules }) {
  const [family, first] = playedAs(contract).split("-");
  if (family === "tuo") return [first, "undenufe", "obenabe"][Math.floor((3 * trick * players) / CARDS)];
  const turned = family === "slalom" ? trick % 2 === 1 : trick >= rules.gustav_switch;
  return turned === (first === "obenabe") ? "undenufe" : "obenabe";
}

/** @param {string} contract @param {Setup} setup */
function plan(contract, setup) {
  const tricks = Array.from({ length: CARDS / setup.players }, (_, trick) => {
    const mode = modeOf(contract, trick, setup);
    const label = t("{name}: {what}", { name: trick + 1, what: contractName(mode) });
    return h("span", { role: "img", "aria-label": label, "data-mode": mode }, contractIcon(mode, preferences().look), trick + 1);
  });
  return example("plan", tricks, t("{contract}, trick by trick", { contract: contractName(contract) }), { "data-contract": contract });
}

/** @param {Setup} setup @returns {import("../../../learn/guide/guide.js").Chapter | false} */
export function contractsChapter(setup) {
  const { rules, players } = setup;
  const miseres = onSlate(setup).filter(isMisere);
  const contracts = [...new Set(onSlate(setup).map(playedAs))];
  if (!contracts.length) return false;
  const family = (/** @type {string} */ name) => contracts.filter((contract) => contract.startsWith(name));
  const [slaloms, gustavs, tuos] = ["slalom", "gustav", "tuo"].map(family);
  const turns = slaloms.length + gustavs.length + tuos.length > 0;
  const directions = { top: contractName("obenabe"), bottom: contractName("undenufe") };
  const firstTrickCounts = rules.six_eleven && t("Cards keep the points of the first trick's direction for the whole deal.");
  const plans = (/** @type {string[]} */ names) => names.map((name) => plan(name, setup));

  const parts = [
    hasTrumps(setup) && [
      heading("trump"),
      t("The declarer names a suit as trump. Its {rank}, the Puur, and its 9, the Nell, rise above the ace.", { rank: rankName("U") }),
      ladder(SAMPLE_TRUMP, "B", TRUMP, t("The trump suit")),
      ladder(SAMPLE_TRUMP, "R", PLAIN, t("The other suits")),
    ],
    (turns || contracts.includes("obenabe")) && [
      heading("obenabe"),
      t("No trump, and played from the top: the ace is highest. An 8 counts 8."),
      ladder("obenabe", "S", TOP_DOWN),
    ],
    (turns || contracts.includes("undenufe")) && [
      heading("undenufe"),
      t("No trump, and played from the bottom: the 6 is highest. An 8 counts 8."),
      rules.six_eleven && t("Played from the bottom, a six counts 11 and an ace nothing."),
      ladder("undenufe", "A", rules.six_eleven ? SIX_ELEVEN : BOTTOM_UP),
    ],
    slaloms.length > 0 && [
      heading("slalom"),
      t("No trump. The tricks are played as {top} and as {bottom} by turns.", directions),
      firstTrickCounts,
      ...plans(slaloms),
    ],
    gustavs.length > 0 && [
      heading("gustav"),
      tn("No trump. The direction turns over once, after {n} trick.", "No trump. The direction turns over once, after {n} tricks.", rules.gustav_switch),
      firstTrickCounts,
      ...plans(gustavs),
    ],
    tuos.length > 0 && [
      heading("tuo"),
      t("The first {count} tricks have a trump, the next {count} are played as {bottom}, and the last {count} as {top}. Cards keep the points of the trump contract throughout.", { count: CARDS / players / 3, ...directions }),
      ...plans(tuos.slice(0, 1)),
    ],
    miseres.length > 0 && [
      heading("misere"),
      t("You try to lose: your side writes the points that the others take. Here a match is taking no trick, and taking them all counts as taking none."),
      ...miseres.map((name) => t("{misere} is played and counted as {contract}.", { misere: contractName(name), contract: contractName(playedAs(name)) })),
    ],
  ];
  return [t("The contracts"), t("Each picture runs from the highest card to the lowest, with the points under each card."), ...parts.flat()];
}
