// The suit signs. Each fills a square of about 100, centred on the origin.

import { AMBER, BLUE, BROWN, GOLD, GREEN, INK, LEAF, PAPER, RED, SKY, WHITE, disc, line, node, shape, times, wash } from "./pen.js";

/** @param {...import("./pen.js").Part} parts */
const outlined = (...parts) => node("g", { "stroke-width": 3.6 }, ...parts);

/** @param {boolean} fourColour */
const acorn = (fourColour) =>
  outlined(
    shape("M-5 34l-2 16h14l-2-16z", BROWN),
    shape("M-25 8C-29-22-18-40-4-45l4-6 4 6C18-40 29-22 25 8z", fourColour ? LEAF : GOLD),
    wash("M23 6C27-20 17-37 4-42 13-30 15-12 11 6z", fourColour ? GREEN : AMBER),
    line("M-15-9c0-9 2-16 6-22", WHITE, 4),
    shape("M-32 8c0 41 64 41 64 0z", GREEN),
    line("M-24 19q6 9 12 1 6 9 12 1 6 8 12-1 6 8 12-1M-11 31q5 5 11 0 6 5 11 0", "#b5dd8a", 2.6),
    shape("M-31 1Q0-6 31 1q7 6 0 12Q0 7-31 13q-7-6 0-12z", fourColour ? "#1b5e2c" : RED),
  );

/** Path data for a ring of round petals.
 * @param {number} count @param {number} reach @param {number} round */
export function petals(count, reach, round) {
  const corners = times(count + 1, (index) => {
    const angle = ((index + 0.5) * 2 * Math.PI) / count;
    return `${(reach * Math.sin(angle)).toFixed(1)} ${(-reach * Math.cos(angle)).toFixed(1)}`;
  });
  const arcs = corners.slice(1).map((to, i) => `M0 0L${corners[i]}A${round} ${round} 0 0 1 ${to}z`);
  return arcs.join("");
}

/** @param {boolean} fourColour */
const rose = (fourColour) =>
  outlined(
    shape("M0-34 25-43 30-17 50 0 30 17 25 43 0 34-25 43-30 17-50 0-30-17-25-43z", GREEN),
    shape(petals(6, 35, 17.5), fourColour ? "#e23a34" : GOLD),
    wash(petals(6, 21, 10.5), fourColour ? "#9c1518" : "#ee8a1c"),
    shape(disc(0, 0, 15), fourColour ? GOLD : RED),
    wash(disc(0, 0, 5.5), fourColour ? RED : GOLD),
  );

const SHIELD =
  "M0-47Q18-35 38-44c-5 20 6 36-1 56C31 31 14 38 0 49-14 38-31 31-37 12c-7-20 4-36-1-56Q-18-35 0-47z";

/** @param {boolean} fourColour */
const shield = (fourColour) =>
  outlined(
    wash(SHIELD, fourColour ? SKY : GOLD),
    wash(
      "M0-47Q-18-35-38-44c3 14-1 26-2 40H0V49C14 38 31 31 37 12q3-8 3-16H0z",
      fourColour ? BLUE : INK,
    ),
    line("M-29-17l10-10 10 10M8 18 18 7l10 11", WHITE, 4.5),
    wash(disc(19, -21, 7) + disc(-18, 13, 7), fourColour ? BLUE : RED),
    shape(SHIELD, "none"),
  );

/** @param {boolean} fourColour */
const bell = (fourColour) =>
  outlined(
    shape(disc(0, -39, 10), fourColour ? AMBER : GREEN),
    shape(disc(0, 8, 41), GOLD),
    wash("M39 12A39 39 0 0 1-14 44C12 44 26 32 28 12z", AMBER),
    shape("M-40-3Q0 9 40-3q3 8 0 17Q0 26-40 14q-3-9 0-17z", fourColour ? "#e8730f" : RED),
    line("M-29 8h.1M-15 11h.1M0 12h.1M15 11h.1M29 8h.1", WHITE, 5.5),
    line("M-25-11q6-11 17-13", WHITE, 4.5),
    line("M0 47V33M-9 31H9", INK, 4),
    wash(disc(-10, 31, 4.6) + disc(10, 31, 4.6), INK),
  );

/** The prize and the penalty of Ribs with Lemons. */
export const lemon = () =>
  outlined(
    shape("M-50 9q0-5 7-7C-34-33 34-33 43 2q7 2 7 7t-7 7C34 51-34 51-43 16q-7-2-7-7z", "#ffe135"),
    wash("M42 13C34 48-28 48-39 21-18 38 24 36 42 13z", "#e9b412"),
    line("M-30 2q7-14 23-16", WHITE, 4.5),
    line("M18 8h.1M27 14h.1M14 19h.1", AMBER, 2.6),
    shape("M42-4C46-32 22-46-2-42 4-20 20-8 42-4z", GREEN),
    line("M39-8Q24-28 8-36", LEAF, 2),
  );

/** @type {Record<string, string>} */
const FRENCH = {
  hearts: "M0 47C-12 24-45 6-45-20c0-31 39-34 45-4 6-30 45-27 45 4C45 6 12 24 0 47z",
  diamonds: "M0-50Q17-22 39 0 17 22 0 50-17 22-39 0-17-22 0-50z",
  spades:
    "M0-49C12-27 43-11 43 12c0 24-31 27-39 8 1 14 5 22 13 28h-34c8-6 12-14 13-28-8 19-39 16-39-8 0-23 31-39 43-61z",
  clubs:
    "M-11-7A22 22 0 1 1 11-7 22 22 0 1 1 4 18c0 15 5 24 13 30h-34c8-6 13-15 13-30A22 22 0 1 1-11-7z",
};

/** @type {Record<string, (fourColour: boolean) => SVGElement>} */
const SWISS = { acorns: acorn, roses: rose, shields: shield, bells: bell };

/** The colour of a suit's lettering, in the plain pack and with four colours, and its pale tint.
 * @type {Record<string, string[]>} */
const COLOURS = {
  acorns: [INK, "#17632a", "#dff0cf"],
  roses: [INK, "#b51d1a", "#fde0d8"],
  shields: [INK, "#17529a", "#dceafa"],
  bells: [INK, "#8a4c00", "#fff0b3"],
  clubs: [INK, "#1d7533"],
  spades: [INK, INK],
  diamonds: [RED, BLUE],
  hearts: [RED, RED],
};

/** @typedef {{name: string, colour: string, tint: string, sign: () => SVGElement}} Suit */

/** @param {string} name A suit of either pack. @param {boolean} fourColour @returns {Suit} */
export function suitNamed(name, fourColour) {
  const colour = COLOURS[name][fourColour ? 1 : 0];
  const sign = () => (name in SWISS ? SWISS[name](fourColour) : wash(FRENCH[name], colour));
  return { name, colour, tint: COLOURS[name][2] ?? PAPER, sign };
}
