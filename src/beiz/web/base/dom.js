// Building elements. A string always becomes a text node, so users' text stays text.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly (Leaf | readonly Leaf[])[])[]} Child */

/** @typedef {Record<string, (event: any) => unknown>} Handlers By event type. */

const PROPERTIES = new Set(["value", "defaultValue", "checked", "selected"]);

/** @type {WeakMap<EventTarget, Handlers>} */
const handlers = new WeakMap();

/** The `value` that a view last gave an element, as opposed to what the user has typed. @type {WeakMap<Element, string>} */
export const drawnValues = new WeakMap();

/** @param {Element} element */
export const handlersOf = (element) => handlers.get(element) ?? {};

/** @param {Event} event */
const dispatch = (event) => handlersOf(/** @type {Element} */ (event.currentTarget))[event.type]?.(event);

/** Replaces all the handlers that `h` gave an element. @param {Element} element @param {Handlers} next */
export function setHandlers(element, next) {
  handlers.set(element, next);
  for (const type of Object.keys(next)) element.addEventListener(type, dispatch);
}

/** @param {readonly Child[]} children @returns {Node[]} */
export function toNodes(children) {
  return /** @type {unknown[]} */ (children)
    .flat(Infinity)
    .filter((child) => child != null && child !== false && child !== "")
    .map((child) => (child instanceof Node ? child : new Text(String(child))));
}

/**
 * `h("button", { class: ["button", on && "primary"], onclick, style: { "--i": 2 } }, "Text")`.
 * Null and false leave an attribute or a child out, but `aria-*` spells its booleans.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, any> | null} [attributes] @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  element.append(...toNodes(children));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value == null) continue;
    if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value === false) continue;
    else if (name.startsWith("on")) setHandlers(element, { ...handlersOf(element), [name.slice(2)]: value });
    else if (PROPERTIES.has(name)) Object.assign(element, { [name]: value });
    else if (name === "class") element.className = [value].flat().filter(Boolean).join(" ");
    else if (name === "style") {
      for (const [key, part] of Object.entries(value)) element.style.setProperty(key, part);
    } else element.setAttribute(name, value === true ? "" : value);
  }
  if (attributes?.value != null) drawnValues.set(element, String(attributes.value));
  return element;
}

/**
 * Adds a style sheet once: `await useStyles(new URL("x.css", import.meta.url))`.
 * @param {URL} url @returns {Promise<unknown>}
 */
export function useStyles(url) {
  if ([...document.querySelectorAll("link")].some((link) => link.href === url.href)) {
    return Promise.resolve();
  }
  return new Promise((done) => {
    document.head.append(h("link", { rel: "stylesheet", href: url, onload: done, onerror: done }));
  });
}

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
