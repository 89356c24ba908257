// Each player's own choices, which hold at every table and on every page of this browser.

import { load, onSavedElsewhere, save } from "./storage.js";

const KEY = "preferences.1";
const DEFAULTS = {
  name: "",
  language: "",
  theme: "auto",
  pack: "swiss",
  mapping: "standard",
  fourColour: false,
  confirm: false,
  autoForced: false,
  sound: true,
  vibration: true,
  level: "",
};

/** @typedef {typeof DEFAULTS} Choices */
/** @typedef {Choices & {look: {pack: string, fourColour: boolean, mapping: string}}} Preferences */

/** @type {Set<() => void>} */
const listeners = new Set();
/** @type {Preferences | null} */
let current = null;

/** @returns {Choices} */
function read() {
  const stored = load(KEY, /** @type {Record<string, unknown>} */ ({}));
  const valid = Object.entries(DEFAULTS)
    .filter(([name, usual]) => typeof stored[name] === typeof usual)
    .map(([name]) => [name, stored[name]]);
  return { ...DEFAULTS, ...Object.fromEntries(valid) };
}

function changed() {
  current = null;
  for (const listener of listeners) listener();
}

/** @returns {Preferences} */
export function preferences() {
  if (!current) {
    const choices = read();
    const { pack, fourColour, mapping } = choices;
    current = { ...choices, look: { pack, fourColour, mapping } };
  }
  return current;
}

/** @param {Partial<Choices>} changes */
export function prefer(changes) {
  save(KEY, { ...read(), ...changes });
  changed();
}

/** Calls back after each change, and returns how to stop. @param {() => void} listener */
export function onPreferences(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

onSavedElsewhere(KEY, changed);
