// Names, days and scores as the clubs' pages write them.

import { h } from "../base/dom.js";
import { sideName } from "../i18n/names.js";
import { figure } from "../i18n/numbers.js";
import { locale, t } from "../i18n/translate.js";

/** @param {string | null | undefined} name */
export const nameText = (name) => name ?? t("Deleted player");

/** A name whose own direction of writing does not mix with the page's. @param {string | null | undefined} name */
export const shownName = (name) => h("bdi", null, nameText(name));

/** @template {{name: string | null}} T @param {T[]} named */
export function sortedByName(named) {
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  return [...named].sort((one, other) => compare(nameText(one.name), nameText(other.name)));
}

/** @param {string[]} names by seat @param {number} sides */
export const sideNames = (names, sides) =>
  Array.from({ length: sides }, (_, side) => sideName(names.filter((_, seat) => seat % sides === side)));

/** The local date, such as "2027-01-15". @param {number} time in milliseconds */
export const isoDate = (time) => new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** Dates are typed in the Gregorian calendar, so they are shown in it too. @param {string} date such as "2027-01-15" */
export const dateText = (date) =>
  new Date(`${date}T12:00`).toLocaleDateString(locale(), { dateStyle: "medium", numberingSystem: "latn", calendar: "gregory" });

/** @param {{from: string, to: string}} season */
export const periodText = ({ from, to }) => `${dateText(from)} – ${dateText(to)}`;

/** @param {number} value */
export const scoreText = (value) => figure(Number(value.toFixed(2)));

/** @param {number} value */
export const score = (value) => h("bdi", { dir: "ltr" }, scoreText(value));

/** @param {number} round @param {number} table */
export const placeText = (round, table) => t("Round {round}, table {table}", { round, table });
