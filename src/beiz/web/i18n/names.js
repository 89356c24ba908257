// The names of cards, suits, rows, contracts and bots, in the player's language and pack.

import { preferences } from "../base/preferences.js";
import { SWISS_SUITS, frenchSuit } from "../cards/pack.js";
import { t } from "./translate.js";

/** @typedef {import("../cards/pack.js").Look} Look */

/** A table's own row may have any id. @param {Record<string, string>} names @param {string} id */
const named = (names, id) => (Object.hasOwn(names, id) ? names[id] : id);

/** @param {Look} look @param {string} letter */
const suitIn = (look, letter) => (look.pack === "french" ? frenchSuit(letter, look) : SWISS_SUITS[letter]);

/** @param {string} suit a letter or an id: "B" or "bells" @param {Look} [look] */
export function suitName(suit, look = preferences().look) {
  const names = {
    acorns: t("Acorns"),
    roses: t("Roses"),
    shields: t("Shields"),
    bells: t("Bells"),
    clubs: t("Clubs"),
    spades: t("Spades"),
    diamonds: t("Diamonds"),
    hearts: t("Hearts"),
  };
  return named(names, suitIn(look, suit[0].toUpperCase()));
}

/** A rank of either game: "U", "Q", "10". @param {string} rank @param {Look} [look] */
export function rankName(rank, look = preferences().look) {
  const [J, Q] = [t("Jack"), t("Queen")];
  const [U, O] = look.pack === "french" ? [J, Q] : [t("Under"), t("Ober")];
  return named({ A: t("Ace"), K: t("King"), Q, J, O, U }, rank);
}

/** A Coiffeur card: "BA". @param {string} card @param {Look} [look] */
export function cardName(card, look = preferences().look) {
  const banner = card.endsWith("10") && look.pack !== "french";
  const rank = banner ? t("Banner") : rankName(card.slice(1), look);
  // A text for each suit, because its name changes form here in some languages.
  const names = {
    acorns: t("{rank} of Acorns", { rank }),
    roses: t("{rank} of Roses", { rank }),
    shields: t("{rank} of Shields", { rank }),
    bells: t("{rank} of Bells", { rank }),
    clubs: t("{rank} of Clubs", { rank }),
    spades: t("{rank} of Spades", { rank }),
    diamonds: t("{rank} of Diamonds", { rank }),
    hearts: t("{rank} of Hearts", { rank }),
  };
  return named(names, suitIn(look, card[0]));
}

/** A Ribs pair: "K 9". @param {string} pair */
export function pairName(pair) {
  const [first, second] = pair.split(" ").map((rank) => rankName(rank));
  return t("{first} and {second}", { first, second });
}

/** @param {string} row @param {Look} [look] */
export function rowName(row, look = preferences().look) {
  if (Object.values(SWISS_SUITS).includes(row)) return suitName(row, look);
  if (/^joker\d$/.test(row)) return t("Joker {number}", { number: row.at(-1) });
  const names = {
    obenabe: t("Obenabe"),
    undenufe: t("Undenufe"),
    slalom: t("Slalom"),
    gustav: t("Gustav"),
    tuo: t("TUO"),
    misere: t("Misère"),
    trump: t("Trump"),
    "no-trump": t("No trump"),
  };
  return named(names, row);
}

/** What the table calls a row of its slate. @param {{id: string, name?: string}} row @param {Look} [look] */
export const rowTitle = ({ id, name }, look) => name ?? rowName(id, look);

/** The same by the row's id. @param {{rows: {id: string, name?: string}[]}} rules @param {string} id @param {Look} [look] */
export const rowTitleIn = ({ rows }, id, look) => rowTitle(rows.find((row) => row.id === id) ?? { id }, look);

/** @param {string} contract @param {Look} [look] */
export function contractName(contract, look = preferences().look) {
  if (contract.startsWith("tuo-")) {
    return t("TUO with {suit}", { suit: suitName(contract.slice("tuo-".length), look) });
  }
  const names = {
    "slalom-obenabe": t("Slalom from the top"),
    "slalom-undenufe": t("Slalom from the bottom"),
    "gustav-obenabe": t("Gustav from the top"),
    "gustav-undenufe": t("Gustav from the bottom"),
    "misere-undenufe": t("Misère from the bottom"),
    "misere-slalom-obenabe": t("Misère Slalom from the top"),
    "misere-slalom-undenufe": t("Misère Slalom from the bottom"),
  };
  return Object.hasOwn(names, contract) ? named(names, contract) : rowName(contract, look);
}

/** @param {string} level */
export function levelName(level) {
  const names = { random: t("Random"), book: t("Book"), club: t("Club"), expert: t("Expert"), connected: t("a guest's program") };
  return named(names, level);
}

// The names that bots go by, one for each seat.
const BOT_NAMES = "Alois Berta Carlo Dorli Edi Fritz Gritli Hans Ida Köbi".split(" ");

/**
 * What to call whoever sits at `seat`. People with the same name are numbered.
 * @param {{name?: string | null, bot?: string | null}[]} seats @param {number} seat
 */
export function seatName(seats, seat) {
  const { name, bot } = seats[seat];
  if (name) return numbered(name, seats.map((other) => other.name), seat);
  if (!bot) return t("Seat {number}", { number: seat + 1 });
  const namesake = seats.some((other) => other.name === BOT_NAMES[seat]);
  return namesake ? t("Bot {number}", { number: seat + 1 }) : BOT_NAMES[seat];
}

/** @param {string} name @param {(string | null | undefined)[]} names @param {number} seat */
function numbered(name, names, seat) {
  const plain = (/** @type {string} */ text) => text.normalize("NFKC").replace(/\p{Cf}/gu, "").toLowerCase();
  const namesakes = [...names.keys()].filter((other) => plain(names[other] ?? "") === plain(name));
  // The number goes first, since a seat's label cuts off the end of a long name.
  return namesakes.length < 2 ? name : `(${namesakes.indexOf(seat) + 1}) ${name}`;
}

/** A side's name: its players' names, each only once. @param {string[]} members */
export const sideName = (members) => [...new Set(members)].join(" & ");

/** @type {Record<string, (id: string) => string>} */
const NAMERS = {
  card: cardName,
  other_card: cardName,
  suit: suitName,
  row: rowName,
  contract: contractName,
  rank: rankName,
  pair: pairName,
};

/**
 * The sentence for a refusal, or anything else with a `template` and `params`.
 * @param {any} error @returns {string}
 */
export function messageText(error) {
  if (!error?.template) return String(error?.detail ?? error?.message ?? error);
  const params = Object.entries(error.params ?? {}).map(([name, value]) => {
    if (value?.template) return [name, messageText(value)];
    return [name, name in NAMERS && typeof value === "string" ? NAMERS[name](value) : value];
  });
  return t(error.template, Object.fromEntries(params));
}
