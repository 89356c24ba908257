// The client's one way to draw: `patch(root, view(state))`, after every change of the state.
//
// A view builds fresh elements with `h`, and `patch` makes the page look like them. An element that
// is in both drawings is updated in place, so it keeps its focus, typed text, scroll position and
// running animations. Two siblings count as the same element if they have the same tag and the same
// `data-key` or, without a key, the same first class.
//
// The fresh elements are mostly thrown away, so a view must keep no reference to them. A handler
// finds its element in `event.currentTarget`.

import { drawnValues, handlersOf, setHandlers, toNodes } from "./dom.js";

/** The user opens a `<details>`, and a running action marks its button. No view knows either. */
const ATTRIBUTES_KEPT = new Set(["open", "aria-busy"]);

/** @type {WeakMap<Node, () => import("./dom.js").Child>} */
const deferred = new WeakMap();

/**
 * Fills `element` when it enters the page, and never patches its children. This is for content
 * that is costly to build, or that other code draws. A new `data-key` gets new content.
 * @param {HTMLElement} element @param {() => import("./dom.js").Child} [content]
 */
export function drawnOnce(element, content = () => null) {
  deferred.set(element, content);
  return element;
}

/**
 * Makes the children of `parent` look like `children`: attributes, styles, handlers and properties.
 * @param {Element} parent @param {...import("./dom.js").Child} children
 */
export function patch(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  patchChildren(parent, toNodes(children));
  if (focused && focused !== document.activeElement) restoreFocus(parent, focused);
}

/** An element loses the focus when it moves. Its key finds it under a new parent. @param {Element} parent @param {Element} focused */
function restoreFocus(parent, focused) {
  const key = focused.getAttribute("data-key");
  const target = focused.isConnected ? focused : key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** @param {Element} parent @param {Node[]} fresh */
function patchChildren(parent, fresh) {
  const reused = new Set(fresh);
  const unused = [...parent.childNodes].filter((old) => !reused.has(old));
  const wanted = fresh.map((node) => {
    if (node.parentNode === parent) return node;
    const at = unused.findIndex((old) => isSame(old, node));
    return at < 0 ? fillDeferred(node) : update(unused.splice(at, 1)[0], node);
  });
  // Removing a focused field fires its `change`, whose handler may patch again.
  for (const node of unused) if (node.parentNode === parent) node.remove();
  wanted.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/** @param {HTMLElement} element */
const identity = (element) => `${element.tagName} ${element.getAttribute("type")} ${element.dataset.key ?? element.classList[0]}`;

/** Text and SVG are never updated in place: they stay if equal, and are replaced if not. @param {Node} old @param {Node} fresh */
function isSame(old, fresh) {
  if (old instanceof HTMLElement && fresh instanceof HTMLElement) return identity(old) === identity(fresh);
  return old.isEqualNode(fresh);
}

/** @param {Node} node */
function fillDeferred(node) {
  if (!(node instanceof HTMLElement)) return node;
  const content = deferred.get(node);
  deferred.delete(node);
  if (content) node.append(...toNodes([content()]));
  node.childNodes.forEach(fillDeferred);
  return node;
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) return old;
  // Read first, since a list forgets its choice when its options move out.
  const selected = fresh instanceof HTMLSelectElement ? fresh.selectedIndex : -1;
  // Before the name changes: a checked radio button that joins a group unchecks the others.
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) old.checked = fresh.checked;
  updateAttributes(old, fresh);
  setHandlers(old, handlersOf(fresh));
  if (!deferred.has(fresh)) patchChildren(old, [...fresh.childNodes]);
  if (old instanceof HTMLSelectElement && old.selectedIndex !== selected) old.selectedIndex = selected;
  if (old instanceof HTMLInputElement || old instanceof HTMLTextAreaElement) updateText(old, fresh);
  return old;
}

/** @param {HTMLElement} old @param {HTMLElement} fresh */
function updateAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (name !== "style" && !ATTRIBUTES_KEPT.has(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== "style" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  // The Content-Security-Policy forbids setting the style attribute as a whole.
  for (const name of new Set([...old.style, ...fresh.style])) {
    old.style.setProperty(name, fresh.style.getPropertyValue(name));
  }
}

/** Typed text stays until the view gives another `value` than it gave last time. @param {HTMLInputElement | HTMLTextAreaElement} old @param {HTMLElement} fresh */
function updateText(old, fresh) {
  const value = drawnValues.get(fresh) ?? "";
  if (value !== (drawnValues.get(old) ?? "") && value !== old.value) old.value = value;
  drawnValues.set(old, value);
}
