// Animates cards by comparing their places before and after a redraw. An element takes part through its attributes:
//
//   data-flight  its name; if it is elsewhere in the next drawing, it glides there
//   data-from    the anchor that it flies in from, when it is new
//   data-to      the anchor that it flies off to, when it is gone
//   data-anchor  a place to fly from or to

const GLIDE = { duration: 280, easing: "cubic-bezier(.2, .8, .3, 1)" };
const SWEEP = { duration: 380, easing: "cubic-bezier(.5, 0, .7, .6)" };
const DEALING_GAP = 30;

/** @param {HTMLElement} stage */
function flights(stage) {
  const elements = /** @type {HTMLElement[]} */ ([...stage.querySelectorAll("[data-flight]")]);
  return new Map(elements.map((card) => [card.dataset.flight, { card, box: card.getBoundingClientRect() }]));
}

/** The offset from one box's centre to another's. @param {DOMRect} from @param {DOMRect} to */
function offsetBetween(from, to) {
  return [to.x - from.x + (to.width - from.width) / 2, to.y - from.y + (to.height - from.height) / 2];
}

/** @param {number[]} offset */
const pixels = (offset) => offset.map((length) => `${length}px`).join(" ");

/**
 * Calls `redraw`, and animates what it changed.
 * @param {HTMLElement} stage @param {HTMLElement} flightLayer A layer above the stage, for leaving cards.
 * @param {() => void} redraw
 */
export function animateChanges(stage, flightLayer, redraw) {
  const before = flights(stage);
  redraw();
  const after = flights(stage);
  const anchor = (name = "") => stage.querySelector(`[data-anchor="${name}"]`)?.getBoundingClientRect();

  let dealt = 0;
  for (const [name, { card, box }] of after) {
    if (!box.width) continue;
    const was = before.get(name)?.box;
    const origin = anchor(card.dataset.from);
    if (was?.width) glide(card, was, box);
    else if (origin) flyIn(card, offsetBetween(box, origin), DEALING_GAP * dealt++);
  }
  for (const [name, { card, box }] of before) {
    const goal = anchor(card.dataset.to);
    if (goal && box.width && !after.has(name) && !card.isConnected) flyOff(card, box, goal, flightLayer);
  }
}

/** @param {HTMLElement} card @param {DOMRect} was @param {DOMRect} box */
function glide(card, was, box) {
  const offset = offsetBetween(box, was);
  if (Math.hypot(...offset) < 2) return;
  const start = { translate: pixels(offset), scale: was.width / box.width };
  card.animate([start, { translate: "0 0", scale: 1 }], { ...GLIDE, composite: "add" });
}

/** @param {HTMLElement} card @param {number[]} offset @param {number} delay */
function flyIn(card, offset, delay) {
  const start = { translate: pixels(offset), scale: 0.5, opacity: 0, offset: 0 };
  card.animate([start, { opacity: 1, offset: 0.3 }], { ...GLIDE, delay, fill: "backwards" });
}

/** @param {HTMLElement} card @param {DOMRect} box @param {DOMRect} goal @param {HTMLElement} flightLayer */
function flyOff(card, box, goal, flightLayer) {
  const ghost = document.createElement("div");
  const layerBox = flightLayer.getBoundingClientRect();
  const place = { left: box.x - layerBox.x, top: box.y - layerBox.y, width: box.width, height: box.height };
  for (const [side, length] of Object.entries(place)) ghost.style.setProperty(side, `${length}px`);
  ghost.append(...card.querySelectorAll(".playing-card"));
  flightLayer.append(ghost);
  const end = { translate: pixels(offsetBetween(box, goal)), scale: 0.35, opacity: 0 };
  ghost.animate([{ opacity: 1, offset: 0.7 }, end], SWEEP).onfinish = () => ghost.remove();
}
