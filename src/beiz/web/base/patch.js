// Screens are drawn anew for every moment, and the drawing is patched into the page.
// An element that stays is never replaced, so it keeps its focus and a finger that is already on it.

/** @type {WeakMap<Node, () => Node>} */
const painters = new WeakMap();

/**
 * Leaves `frame` empty until it enters the page, since a card is costly to copy.
 * The frame's `data-key` must change whenever its picture does.
 * @param {HTMLElement} frame @param {() => Node} paint
 */
export function paintedLater(frame, paint) {
  painters.set(frame, paint);
  return frame;
}

/** Makes the children of `parent` look like `fresh`. @param {Element} parent @param {Node[]} fresh */
export function patch(parent, fresh) {
  const unused = [...parent.childNodes];
  const kept = fresh.map((node) => {
    const at = unused.findIndex((old) => isSame(old, node));
    return at < 0 ? painted(node) : updated(unused.splice(at, 1)[0], node);
  });
  for (const node of unused) node.remove();
  kept.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/** @param {HTMLElement} element */
const identity = (element) => `${element.tagName} ${element.dataset.key ?? element.classList[0]}`;

/** @param {Node} old @param {Node} fresh */
function isSame(old, fresh) {
  if (old instanceof HTMLElement && fresh instanceof HTMLElement) return identity(old) === identity(fresh);
  return old.isEqualNode(fresh);
}

/** @param {Node} node */
function painted(node) {
  if (!(node instanceof HTMLElement)) return node;
  const paint = painters.get(node);
  if (paint) node.append(paint());
  else node.childNodes.forEach(painted);
  return node;
}

/** @param {Node} old @param {Node} fresh */
function updated(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) return old;
  for (const name of old.getAttributeNames()) {
    if (name !== "style" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== "style" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  // The Content-Security-Policy forbids setting the style attribute as a whole.
  for (const name of new Set([...old.style, ...fresh.style])) {
    old.style.setProperty(name, fresh.style.getPropertyValue(name));
  }
  old.onclick = fresh.onclick;
  if (!painters.has(fresh)) patch(old, [...fresh.childNodes]);
  return old;
}
