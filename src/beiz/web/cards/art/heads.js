// Faces and hats. A face is about 34 by 44, centred on the origin, and turned to the right.

import { AMBER, GOLD, INK, RED, WHITE, disc, group, line, shape, times, wash } from "./pen.js";

/** @typedef {import("./figures.js").Dress} Dress */

export const SKIN = "#fbd9b8";
const SHADE = "#eab48c";

/** The hair behind the head, and the curls in it. @type {Record<string, [string, string]>} */
const HAIR = {
  short: [
    "M-16-18c-9 5-9 15-7 21-4 8 3 15 11 13h24c8 0 11-7 8-13 2-8 2-16-4-21z",
    "M-20-5q-2 5 1 8-3 6 2 9",
  ],
  curls: [
    "M-16-18c-9 3-11 11-9 17-5 5-4 11-1 14-2 9 7 14 14 10h24c8 3 14-3 11-10 4-5 2-10-1-14 2-7 0-14-6-17z",
    "M-20-9q-3 6 0 10-5 6-1 10-2 7 4 8M19 1q3 6 0 10 2 6-2 8",
  ],
  long: [
    "M-15-20c-13 6-10 20-12 30s-9 16-4 26c4 6 14 4 19-2h24c6 6 16 6 18-2 2-9-5-13-6-23s2-23-9-29z",
    "M-21-6c0 16-8 26-5 38M-17 13q-4 12-3 20M20 4c0 12 7 19 5 28",
  ],
};

/** The beard, and the curls in it. @type {Record<string, [string, string]>} */
const BEARDS = {
  full: [
    "M-16 1c3 8 8 10 13 9h13q6-1 7-9c4 14 0 30-13 38C-12 34-20 17-16 1z",
    "M-9 17q1 9 6 13M3 22q-1 6 1 11M12 18q0 7-3 11",
  ],
  forked: [
    "M-16 1c3 8 8 10 13 9h13q6-1 7-9c4 14 2 28-3 38Q6 36 3 30 0 36-8 39C-17 28-19 14-16 1z",
    "M-10 17q-1 8 3 15M13 18q2 7 0 14M3 21v9",
  ],
  round: [
    "M-16 1c3 8 8 10 13 9h13q6-1 7-9c4 10 3 18-2 22 0 7-7 9-11 8-5 3-13 0-14-6-7-4-9-14-6-24z",
    "M-11 15q0 6 5 6M-3 24q3 4 6 0 4 3 7-1",
  ],
  pointed: ["M-2 19q6-2 11 0Q9 27 4 33-2 27-2 19z", "M4 22v5"],
};

/** @param {number} x @param {number} half Half the eye's width. */
const eye = (x, half) => [
  wash(`M${x - half}-2q${half}-4.6 ${2 * half} 0q-${half} 3.4-${2 * half} 0z`, WHITE),
  wash(disc(x + 0.7, -2.3, 1.9), INK),
  line(`M${x - half}-2q${half}-4.6 ${2 * half} 0`),
  line(`M${x - half - 0.5}-7.5q${half}-3.4 ${2 * half + 1}-.5`, INK, 1),
];

/** @param {Dress} dress @param {"short" | "curls" | "long"} style */
export const hair = (dress, style) => [
  shape(HAIR[style][0], dress.hair),
  line(HAIR[style][1], INK, 0.7),
];

export const neck = () => shape("M-8 12v14l-8 6q16 20 32 0l-8-6V12z", SKIN);

/** @param {Dress} dress @param {{beard?: string, moustache?: boolean, lips?: boolean}} features */
export function face(dress, { beard, moustache, lips }) {
  const outline = "M-16-18C-18 0-16 11-8 19c5 5 13 6 18 1C17 13 18 0 16-18z";
  return [
    wash(outline, SKIN),
    wash("M-16-18C-18 0-16 11-8 19-13 8-13-4-11-12l27-1v-5z", SHADE),
    shape(outline, "none"),
    wash(disc(-6, 7, 4.5, 3.4) + disc(12.5, 6.5, 2.8, 3.2), "#ee7f6a", 0.55),
    ...eye(-4.5, 4.2),
    ...eye(10, 3.4),
    line("M3.5-4C4 1 8 5 7 7Q5 8.5 2 7.5", INK, 1),
    ...(beard ? [shape(BEARDS[beard][0], dress.hair), line(BEARDS[beard][1], INK, 0.7)] : []),
    wash(
      lips ? "M-1 13.5q3-3 4.8-1.3 2-1.7 4.4 1Q4 19-1 13.5z" : "M-1.5 13.5h10Q4 19-1.5 13.5z",
      RED,
    ),
    line("M-2.5 12.6q6 3 11.5 0", INK, 0.8),
    ...(moustache
      ? [shape("M4 9C-2 6-5 14-12 9c2 8 12 6 16 3 4 3 12 4 14-4-6 5-9-2-14 1z", dress.hair)]
      : []),
  ];
}

/** @param {Dress} dress */
const fringe = (dress) => shape("M-18-19h36v11q-5-1-8-6-5 4-12 1-5 5-11 4 0 7-4 9z", dress.hair);

/** An ostrich plume that curls to the left. @param {string} colour */
const plume = (colour) => [
  shape("M10-26C8-46-16-49-29-39c-9 7-10 18-6 26l3-7 3 3 1-9 4 3 2-8 4 4 3-6 3 7 4-3 3 6z", colour),
  line("M5-28C-2-44-26-43-33-23", INK, 0.7),
];

/** A feather to the right, which stands up short where the suit sign needs the room.
 * @param {string} colour @param {boolean} [roomy] */
const quill = (colour, roomy) =>
  group(
    roomy ? "" : "translate(15-25)rotate(-28)scale(.55)translate(-12 22)",
    shape("M12-22C20-42 42-46 58-38l-8 2 3 3-10 1 2 3-10 0 1 4z", colour),
    line("M12-22C24-36 38-41 52-39", INK, 0.7),
  );

/** @param {Dress} dress */
const circlet = (dress) => [
  shape("M-19-21q19-5 38 0l-1 9q-18-5-36 0z", GOLD),
  wash(disc(2, -19, 3, 2.4), dress.coat),
  wash(disc(-9, -18.4, 1.9) + disc(12, -18.4, 1.9), dress.trim),
];

/** @type {Record<string, (dress: Dress, roomy?: boolean) => SVGElement[]>} */
export const HATS = {
  beret: (dress, roomy) => [
    fringe(dress),
    quill(dress.trim, roomy),
    shape("M-18-15c-14-3-12-15 2-19 14-5 34-3 38 5q2 6-5 11z", dress.coat),
    line("M-14-21q-3-5 0-9M-3-22q-1-6 2-10M8-23q2-4 1-8", GOLD, 2),
    shape("M-19-19q18-7 37-3v6q-19-3-36 4z", dress.trim),
  ],
  felt: (dress, roomy) => [
    fringe(dress),
    quill(GOLD, roomy),
    shape("M-18-17-10-40q9 3 18-1l10 22z", dress.coat),
    shape("M-16-24q15-4 31-2l3 7-36 3z", dress.trim),
    shape("M-24-9l1-15C-8-16 10-21 29-17 12-12-4-15-24-9z", dress.coat),
  ],
  stocking: (dress) => [
    fringe(dress),
    shape("M-18-17C-20-44 14-48 29-33q7 7 8 19-6-11-19-12v9z", dress.trim),
    line("M-12-30q14-6 30 0M-3-37q12-3 24 2", WHITE, 1.6),
    shape("M-19-21q19-6 38 0v8q-19-5-38 1z", dress.coat),
    shape(disc(37, -10, 5), GOLD),
  ],
  fool: (dress) => [
    fringe(dress),
    shape("M3-18C4-34-18-50-33-27c10-4 15 2 15 13z", dress.trim),
    shape("M0-18C2-42 32-48 42-24c-12-8-22-2-24 10z", dress.coat),
    shape("M-19-19q19-7 38 0v7q-19-6-38 0z", GOLD),
    shape(disc(-33, -23, 4.2) + disc(42, -20, 4.2), GOLD),
  ],
  broad: (dress) => [
    fringe(dress),
    shape("M-16-19c-3-22 31-26 33-4z", dress.coat),
    ...plume(WHITE),
    shape("M-29-9C-22-24 14-31 30-24 26-12-2-17-29-9z", dress.trim),
    shape(disc(9, -27, 3.6), GOLD),
  ],
  slashed: (dress) => [
    fringe(dress),
    ...plume(GOLD),
    shape(
      "M-19-12c-13-2-12-14-2-15 2-7 12-8 16-5 5-5 14-4 17 0 9-3 20 6 14 13q-3 5-8 5-19-4-37 2z",
      dress.trim,
    ),
    line("M-19-23l3 7M-6-28l1 10M10-28l-1 10M21-25l-4 7", WHITE, 2.2),
  ],
  crown: (dress) => [
    fringe(dress),
    shape("M-18-22c-2-22 38-22 36 0z", dress.coat),
    shape("M-19-20-25-38l11 9 3-11 6 10 6-12 6 12 6-10 2 11 10-9-6 18z", GOLD),
    shape(
      [
        [-25, -39],
        [-11, -41],
        [1, -43],
        [13, -41],
        [25, -39],
      ]
        .map(([x, y]) => disc(x, y, 2.2))
        .join(""),
      WHITE,
    ),
    ...circlet(dress),
  ],
  arched: (dress) => [
    fringe(dress),
    shape("M-1-47h4v12h-4zM-4-44H6v3H-4z", GOLD),
    shape("M-19-20C-32-38-10-41 1-36c11-5 31-2 18 16z", GOLD),
    shape("M-15-22c-9-13 4-14 12-10v9zM15-22c9-13-3-14-10-10v9z", dress.coat),
    ...circlet(dress),
  ],
  tiara: (dress) => [
    shape("M3-16C-2-9-12-10-16 3c-7-14-2-29 17-29S23-12 17 1C15-8 7-10 3-16z", dress.hair),
    shape("M-16-20l-4-14 10 6 2-7 4 4 5-10 5 10 4-4 2 7 9-6-5 14q-16-6-32 0z", GOLD),
    wash(disc(1, -28, 2.4, 3.2), dress.coat),
    line("M-14-22q15-5 28 0", AMBER, 1.4),
    shape(disc(-20, -35, 2) + disc(1, -42, 2.2) + disc(21, -35, 2) + disc(-15, 10, 2), WHITE),
  ],
};

/** A pleated collar. */
export const ruff = () => [
  shape(
    "M-14 16c-9 0-13 8-8 12 0 6 6 7 9 6q4 6 10 2 5 4 10 0 7 2 9-3c8 0 10-6 7-9 1-6-4-8-9-8z",
    WHITE,
  ),
  line(
    times(6, (i) => `M${i * 4 - 9} 22l${i * 3.6 - 9} ${12 - Math.abs(i - 2.5) * 2}`).join(""),
    INK,
    0.6,
  ),
];
