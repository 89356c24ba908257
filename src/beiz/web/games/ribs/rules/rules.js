// Ribs' house rules: their defaults, their form and their description. See rules/plugins.js.

import { h } from "../../../base/dom.js";
import { choice, numberBox, segments, toggle } from "../../../base/ui/controls.js";
import { rankFace } from "../../../cards/card.js";
import { t, tn } from "../../../i18n/translate.js";
import { check, withOverrides, within } from "../../../rules/validation.js";

/** @typedef {import("../../../rules/plugins.js").GameRules} GameRules */
/** @typedef {import("../../../rules/plugins.js").Setup} Setup */

const USUAL_PLAYERS = 5;
const SHORT_TARGET = 2;

/** @type {GameRules["extras"]} */
export const extras = ["learn", "coach", "sheet"];
export const title = () => t("Ribs");
export const blurb = () => t("Bid, hide two cards, and hope nobody cracks them. For 4 to 10.");
export const showcase = () => ["9", "Q", "K"].map((rank) => rankFace(rank));

/** @type {GameRules["complete"]} */
export function complete(catalogue, { players = catalogue.players[0], rules: given = {} }) {
  check(catalogue.players.includes(players), "players");
  const rules = withOverrides({ ...catalogue.defaults, chip_deals: players }, given, catalogue.choices);
  for (const [name, limits] of Object.entries(catalogue.limits)) check(within(rules[name], limits), name);
  return { game: "ribs", players, rules };
}

/** @type {GameRules["brief"]} */
export const brief = (_, setup) => setup;

/** @type {GameRules["usual"]} */
export const usual = (catalogue) => complete(catalogue, { players: USUAL_PLAYERS });

/** @type {GameRules["quickGames"]} */
export const quickGames = (catalogue) =>
  catalogue.players.map((/** @type {number} */ players) => ({
    label: String(players),
    short: complete(catalogue, { players, rules: { target: SHORT_TARGET } }),
    full: complete(catalogue, { players }),
    usual: players === USUAL_PLAYERS,
  }));

/** @type {GameRules["sides"]} */
export const sides = ({ players }) => Array.from({ length: players }, (_, seat) => [seat]);

/** @param {Setup} setup */
export const length = ({ rules }) =>
  rules.chips
    ? tn("{n} deal for chips", "{n} deals for chips", rules.chip_deals)
    : tn("First to {n} game", "First to {n} games", rules.target);

/** @param {Setup} setup */
export const headline = (setup) => `${tn("{n} player", "{n} players", setup.players)} · ${length(setup)}`;

/** @type {GameRules["form"]} */
export function form(catalogue, setup, onChange) {
  const { rules } = setup;
  /** @param {string} name */
  const set = (name) => (/** @type {unknown} */ value) => {
    rules[name] = value;
    onChange();
  };
  /** @param {string} label @param {string} name */
  const amount = (label, name) =>
    h("label", { class: "setting" }, label, numberBox(label, rules[name], catalogue.limits[name], set(name)));
  /** @param {number} players */
  function setPlayers(players) {
    if (rules.chip_deals === setup.players) rules.chip_deals = players;
    setup.players = players;
    onChange();
  }

  const counts = catalogue.players.map((/** @type {number} */ players) => [players, players]);
  /** @type {[boolean, string][]} */
  const prizes = [[false, t("Games")], [true, t("Chips")]];
  /** @type {[number, string][]} */
  const steps = [[1, t("In ones")], [2, t("In twos")]];
  /** @type {[string, string][]} */
  const lemons = [["off", t("No lemons")], ["ten", t("Lemonade +10")], ["three", t("Lemonade +3 each")]];
  return [
    segments(t("Players"), counts, setup.players, setPlayers),
    segments(t("Play for"), prizes, rules.chips, set("chips")),
    rules.chips
      ? [
          amount(t("Deals"), "chip_deals"),
          amount(t("Stake for each deal"), "big_stake"),
          amount(t("Stake for each bid"), "small_stake"),
        ]
      : amount(t("Games to win"), "target"),
    segments(t("Bids rise"), steps, rules.bid_step, set("bid_step")),
    choice(t("Lemons"), lemons, rules.lemons, set("lemons")),
    toggle(t("Folding"), rules.folding, set("folding"), t("Each player may fold once a deal.")),
    rules.chips && rules.folding && toggle(t("A fold costs a stake"), rules.fold_fee, set("fold_fee")),
    toggle(t("Open last trick"), rules.open_last_trick, set("open_last_trick"),
      t("The last trick is played face up, ribs too, and nobody may fold in it.")),
  ];
}

/** @param {Record<string, any>} rules */
export function winningSentences(rules) {
  if (!rules.chips) {
    return [
      t("The highest score in a deal wins a game."),
      tn("The first to {n} game wins the match.", "The first to {n} games wins the match.", rules.target),
    ];
  }
  const stake = { stake: rules.small_stake };
  return [
    tn("The most chips after {n} deal win.", "The most chips after {n} deals win.", rules.chip_deals),
    t("Before each deal everybody puts {stake} in the big pot. Half goes to the best score, and a quarter each to the next two.", { stake: rules.big_stake }),
    t("Each bid but the opening 2 puts {stake} in the small pot, which a made bid takes.", stake),
    rules.folding && (rules.fold_fee ? t("A fold puts {stake} in the small pot.", stake) : t("A fold is free.")),
  ];
}

/** @param {Record<string, any>} rules */
export const lemonSentences = (rules) => [
  rules.lemons !== "off" && t("Sevens are lemons: the highest rank, but −3 each in the score."),
  rules.lemons === "ten" && t("More than half of all lemons are lemonade, and count +10 together."),
  rules.lemons === "three" && t("More than half of all lemons are lemonade, and count +3 each."),
];

/** @param {Setup} setup */
export function sentences({ players, rules }) {
  return [
    t("{players} players each play for themselves.", { players }),
    ...winningSentences(rules),
    rules.bid_step === 2 ? t("Bids go 2, 4, 6 and so on.") : t("Bids go 2, 3, 4 and so on."),
    rules.folding ? t("Each player may fold once a deal.") : t("Nobody may fold at this table."),
    rules.open_last_trick && t("The last trick is played face up, ribs too, and nobody may fold in it."),
    ...lemonSentences(rules),
  ].filter((sentence) => typeof sentence === "string");
}
