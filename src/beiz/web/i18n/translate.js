// Texts in the player's language. The English text is the key; `startPage` loads the catalogue.

import { preferences } from "../base/preferences.js";

/** @type {Record<string, string>} */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  fr: "Français",
  it: "Italiano",
  fa: "فارسی",
  ja: "日本語",
};
const RIGHT_TO_LEFT = ["fa"];
/** @type {Record<string, string>} */
const FALLBACKS = { gsw: "de" };

/** @typedef {Record<string, string | string[]>} Catalogue */
/** @type {Map<string, Promise<Catalogue>>} */
const fetched = new Map([["en", Promise.resolve({})]]);
let current = "en";
/** @type {Catalogue} */
let catalogue = {};

export const language = () => current;

/** The language with the browser's region for it, for dates and numbers. */
export const locale = () => navigator.languages.find((tag) => tag.split("-")[0] === current) ?? current;

/** The player's choice, or else the first of the browser's languages that we speak. */
export function wantedLanguage() {
  const codes = [preferences().language, ...navigator.languages].map((tag) => tag.split("-")[0]);
  const readable = codes.map((code) => FALLBACKS[code] ?? code);
  return readable.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/** @param {string} code @returns {Promise<Catalogue>} */
async function fetchCatalogue(code) {
  const response = await fetch(new URL(`../locales/${code}.json`, import.meta.url));
  if (!response.ok) throw new Error(`No catalogue for ${code}`);
  return response.json();
}

/** Switches to the wanted language. If its catalogue cannot be fetched, the present one stays. */
export async function loadLanguage() {
  const code = wantedLanguage();
  const loading = fetched.get(code) ?? fetchCatalogue(code);
  fetched.set(code, loading);
  const texts = await loading.catch(() => void fetched.delete(code));
  if (texts && code === wantedLanguage()) [current, catalogue] = [code, texts];
  document.documentElement.lang = current;
  document.documentElement.dir = RIGHT_TO_LEFT.includes(current) ? "rtl" : "ltr";
}

/** @param {string} text @param {Record<string, unknown>} params */
function interpolate(text, params) {
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => {
    if (!Object.hasOwn(params, name)) return placeholder;
    const value = String(params[name]);
    // Unicode isolates keep a value of the other writing direction from reordering the sentence.
    const [inPage, inValue] = [RIGHT_TO_LEFT.includes(current), /[\u0590-\u08ff]/.test(value)];
    // A phrase made of isolated parts has no direction of its own, so it is marked right-to-left.
    if (inPage && inValue) return `\u2067${value}\u2069`;
    return inPage || inValue ? `\u2068${value}\u2069` : value;
  });
}

/** @param {string} text @param {Record<string, unknown>} [params] */
export function t(text, params = {}) {
  const found = Object.hasOwn(catalogue, text) ? catalogue[text] : text;
  return interpolate(Array.isArray(found) ? found[0] : found, params);
}

/**
 * As `t`, for an English text that means one thing here and another elsewhere.
 * @param {string} context @param {string} text @param {Record<string, unknown>} [params]
 */
export const tc = (context, text, params = {}) =>
  interpolate(String(catalogue[`${context}\u0004${text}`] ?? text), params);

/**
 * The form that suits the number `n`, which fills the placeholder {n}.
 * @param {string} one @param {string} many @param {number} n @param {Record<string, unknown>} [params]
 */
export function tn(one, many, n, params = {}) {
  const found = catalogue[one];
  const [forms, code] = Array.isArray(found) ? [found, current] : [[one, many], "en"];
  const singular = new Intl.PluralRules(code).select(n) === "one";
  return interpolate(forms[singular ? 0 : forms.length - 1], { n, ...params });
}

/** "A, B and C". @param {string[]} items @param {Intl.ListFormatType} [type] */
export const listOf = (items, type = "conjunction") =>
  new Intl.ListFormat(current === "en" ? "en-GB" : current, { type }).format(items);
