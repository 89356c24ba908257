// What the figures hold. Each is drawn about the hand that grips it, at the origin.

import { AMBER, BROWN, GOLD, GREEN, INK, LEAF, RED, WHITE, cord, disc, line, place, shape } from "./pen.js";
import { petals } from "./signs.js";

const STEEL = "#d5dee6";

/** @type {Record<string, () => SVGElement[]>} */
export const PROPS = {
  sceptre: () => [
    ...cord("M0 14V-72", GOLD, 3.4),
    shape("M0-70c-9-3-11-13-6-16l3 5q-3-9 3-16 6 7 3 16l3-5c5 3 3 13-6 16z", GOLD),
    shape(disc(0, -68, 5.5, 2.8) + disc(0, -40, 4, 2.4), RED),
  ],
  sword: () => [
    shape("M-4.5-12v-76L0-100l4.5 12v76z", STEEL),
    line("M0-14v-72", INK, 0.6),
    ...cord("M0-10v22M-12-14q12 5 24 0", GOLD, 3.4),
  ],
  halberd: () => [
    ...cord("M0 14V-86", BROWN, 3),
    shape("M0-112l4 16-2 8 8-5q5 12 0 24l-8-7v6h-4v-9l-8-3 8-4-2-10z", STEEL),
    shape("M-3-69h6l3 12H-6z", RED),
  ],
  flower: () => [
    ...cord("M0 10Q2-20-2-48", GREEN, 1.6),
    shape("M0-20q-12-3-11-17 11 3 11 17zM1-12q10-4 10-15-10 3-10 15z", LEAF),
    place(-2, -54, 1, [shape(petals(5, 8, 4.8), RED), shape(disc(0, 0, 3.4), GOLD)]),
  ],
  fan: () => [
    shape("M0 0-17-32q17-14 36 0z", WHITE),
    line("M-13-29q14-10 28 0", RED, 3),
    line("M0 0-9-36M0 0 1-39M0 0l10-36", INK, 0.6),
  ],
  letter: () => [
    place(
      7,
      -14,
      1,
      [
        shape("M-15-10h30v20h-30z", WHITE),
        line("M-15-10 0 2l15-12", INK, 0.8),
        shape(disc(0, 2, 3.4), RED),
      ],
      -12,
    ),
  ],
  tankard: () => [
    ...cord("M8-12c-14-2-14 16 0 16", STEEL, 2),
    shape("M7-18h20l1 27H6z", AMBER),
    line("M13-11V4M21-11V4", GOLD, 2.4),
    shape("M6-16c-4-7 3-10 7-8 3-4 8-3 10 0 7-1 8 7 4 9q-5 3-8-1-6 4-13 0z", WHITE),
  ],
  goblet: () => [
    shape("M-11-30h22q1 16-9 19V7l7 5H-9l7-5v-18q-10-3-9-19z", GOLD),
    line("M-9-24H9", RED, 2.4),
  ],
  orb: () => [
    shape("M-2-38h4v4h4v4H2v6h-4v-6h-4v-4h4z", GOLD),
    shape(disc(0, -14, 11.5), GOLD),
    line("M-10-15q10 4 20 0M0-24v10", RED, 2.4),
  ],
  bauble: () => [
    ...cord("M0 12V-44", BROWN, 2.6),
    shape("M0-46l-9 10 6-1 3 6 3-6 6 1z", RED),
    shape(disc(0, -50, 6.5), GOLD),
  ],
};

/** A tobacco pipe, drawn for a face. */
export const pipe = () => [
  ...cord("M7 14c8 0 10 11 19 10", BROWN, 1.2),
  shape("M23 13h9v8c0 8-9 8-9 0z", BROWN),
  line("M27 9c-4-5 5-6 1-12", "#9a958c", 1.2),
];
