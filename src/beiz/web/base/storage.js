// JSON values in localStorage. Where it is blocked or full, values last as long as the page.

const PREFIX = "beiz.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * The value under `key`, or `otherwise` if it is missing, damaged or of another shape.
 * @template T @param {string} key @param {T} otherwise @returns {T}
 */
export function load(key, otherwise) {
  try {
    const value = JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
    const alike =
      typeof value === typeof otherwise && Array.isArray(value) === Array.isArray(otherwise);
    return value !== null && (alike || otherwise === null) ? value : otherwise;
  } catch {
    return otherwise;
  }
}

/** Says whether the value will outlast the page. @param {string} key @param {unknown} value */
export function save(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/** Calls back when another tab saves `key`. @param {string} key @param {() => void} listener */
export function onSavedElsewhere(key, listener) {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener());
}
