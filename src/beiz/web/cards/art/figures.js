// The court cards: a half figure above the card's waist, and the same again upside down.
// The Under's suit sign is low and the Ober's high, which is how players tell them apart.

import { HATS, SKIN, face, hair, neck, ruff } from "./heads.js";
import { BLUE, BROWN, GOLD, GREEN, INK, RED, WHITE, cord, disc, doubled, line, place, shape, times, wash } from "./pen.js";
import { PROPS, pipe } from "./props.js";

/** @typedef {{coat: string, trim: string, hair: string}} Dress */
/** @typedef {import("./pen.js").Part} Part */
/** What differs within a rank. @typedef {{hat: string, holds?: string, beard?: string, smokes?: boolean}} Role */

const BLOND = "#e9b64e";
const AUBURN = "#b5602a";
const GREY = "#e4e1da";
const SLATE = "#3b3f55";
const ORANGE = "#e58a12";
const PLUM = "#8a56a8";

/** Each suit's coat and trim, its hair, and the column of ROLES that it plays.
 * @type {Record<string, [string, string, string, number]>} */
const SUIT_STYLES = {
  acorns: [GREEN, RED, BROWN, 0],
  roses: [RED, BLUE, BLOND, 1],
  shields: [BLUE, RED, AUBURN, 2],
  bells: [ORANGE, GREEN, BROWN, 3],
  clubs: [SLATE, PLUM, AUBURN, 0],
  hearts: [RED, BLUE, BLOND, 1],
  diamonds: [RED, ORANGE, AUBURN, 2],
  spades: [SLATE, BLUE, BROWN, 3],
};

/** @type {Record<string, Role[]>} */
const ROLES = {
  U: [
    { hat: "felt", holds: "tankard" },
    { hat: "stocking", smokes: true },
    { hat: "beret", holds: "letter" },
    { hat: "fool", holds: "bauble" },
  ],
  O: [
    { hat: "broad", smokes: true },
    { hat: "slashed", holds: "flower" },
    { hat: "broad", holds: "sword", beard: "pointed" },
    { hat: "slashed", holds: "goblet", beard: "pointed" },
  ],
  J: [
    { hat: "felt", holds: "halberd" },
    { hat: "beret", holds: "sword" },
    { hat: "felt", holds: "sword" },
    { hat: "beret", holds: "halberd" },
  ],
  Q: [
    { hat: "tiara", holds: "fan" },
    { hat: "tiara", holds: "flower" },
    { hat: "tiara", holds: "flower" },
    { hat: "tiara", holds: "sceptre" },
  ],
  K: [
    { hat: "crown", holds: "sceptre", beard: "forked" },
    { hat: "crown", holds: "sceptre", beard: "round" },
    { hat: "arched", holds: "sword", beard: "full" },
    { hat: "arched", holds: "sceptre", beard: "forked" },
  ],
};

/** @param {...Part} parts */
const head = (...parts) => place(103, 66, 1.14, parts.flat());

const fist = () => [
  shape("M-8-4c3-5 10-5 14-2q3 6 0 12c-5 2-11 1-14-2z", SKIN),
  line("M1-2.5h6M1 1h6M1 4h5", INK, 0.6),
];

/** The arm on our left, bent so that its hand holds something before the chest.
 * @param {string} sleeve @param {string} slash @param {string} [holds] */
const bentArm = (sleeve, slash, holds) => [
  shape("M72 100C52 98 34 116 28 134q-3 12 10 13l26-6 6-20z", sleeve),
  line("M60 107q-10 6-14 16M66 112q-7 5-10 12", slash, 3),
  place(70, 131, 1, holds ? PROPS[holds]() : [], -4),
  shape("M36 130q12-4 22-5l2 15q-12 7-24 7c-11-1-10-14 0-17z", sleeve),
  wash("M29 140q14 2 30-4l1 4q-12 7-24 7-6-1-7-7z", INK, 0.2),
  shape("M56 123l7 1 1 15-6 3z", WHITE),
  place(70, 131, 1, fist()),
];

/** @param {number} from @param {number} count */
const buttons = (from, count) =>
  shape(times(count, (i) => disc(104, from + i * 9, 2.2)).join(""), GOLD);

/** A servant in an open jerkin. @param {Dress} dress @param {Role} role */
const under = (dress, role) => [
  shape("M66 150l2-49q35-14 60 0c10 6 12 30 12 49z", dress.trim),
  head(hair(dress, "short"), neck()),
  shape("M90 100l14 9 12-9 2 50H88z", WHITE),
  line("M94 118l18 7-18 7 18 7-18 7M112 118l-18 7 18 7-18 7 18 7", dress.trim, 1.2),
  shape("M68 101l21-6q9 24 5 55H66zM129 101l-13-6q-7 24-4 55h18q-5-26-1-49z", dress.coat),
  shape("M93 92l11 14-12 7-6-16zM113 92l-9 14 10 6 6-15z", role.hat === "fool" ? GOLD : WHITE),
  head(face(dress, {}), HATS[role.hat](dress, true), role.smokes ? pipe() : []),
  bentArm(dress.trim, WHITE, role.holds),
];

/** An officer in a slashed doublet and a sash. @param {Dress} dress @param {Role} role @param {boolean} lifts */
const officer = (dress, role, lifts) => [
  lifts
    ? [
        shape("M150 122l6-32h15q8 24 3 38c-4 10-22 6-24-6z", dress.coat),
        line("M162 98l-1 16M168 98l1 18", GOLD, 2),
        shape("M154 85h19l-2 8h-15z", WHITE),
        place(163, 78, 1.05, fist(), -90),
      ]
    : shape("M140 116l22-2q10 18 8 36h-28z", dress.coat),
  shape("M66 150l2-49q35-14 68 0l6 49z", dress.coat),
  line("M80 104v44M92 104v44M116 104v44M128 104v44", GOLD, 1.6),
  buttons(116, 4),
  shape("M124 96l13 5q-14 32-42 49H76q32-18 48-54z", dress.trim),
  line("M130 100q-14 32-43 49", WHITE, 1.2),
  shape("M134 100c16-4 32 12 30 24-4 12-20 10-27 4q-6-14-3-28z", dress.trim),
  line("M141 106q9 2 16 15M140 114q6 3 9 12", WHITE, 2.6),
  head(hair(dress, "curls"), neck(), ruff()),
  head(
    face(dress, { beard: role.beard, moustache: lifts }),
    HATS[role.hat](dress),
    role.smokes ? pipe() : [],
  ),
  bentArm(dress.coat, GOLD, role.holds),
];

/** @param {Dress} dress @param {Role} role */
const queen = (dress, role) => [
  shape("M84 40C62 60 70 90 52 112h104C136 90 144 60 122 40z", "#eef3f8"),
  shape("M136 114l18-2q16 16 16 38h-36z", dress.trim),
  shape("M70 150l-2-47q35-12 68 0l-2 47z", dress.coat),
  shape("M130 102c16-3 28 10 28 21-6 8-18 7-24 3z", dress.coat),
  line("M138 107q8 3 13 13M138 115q4 3 5 8", GOLD, 2.2),
  head(hair(dress, "long")),
  shape("M95 80v13l-12 7c2 22 40 22 42 0l-14-7V80z", SKIN),
  shape("M88 116h32l-9 34H97z", dress.trim),
  line("M93 124l18 8-14 7 12 7M115 124l-18 8 14 7-12 7", GOLD, 1.2),
  cord("M82 101c3 22 41 22 44 0", GOLD, 3.4),
  shape(times(7, (i) => disc(92 + i * 3.9, 104 - (i - 3) ** 2 * 0.8, 1.9)).join(""), WHITE),
  head(face(dress, { lips: true }), HATS[role.hat](dress)),
  bentArm(dress.coat, GOLD, role.holds),
];

/** @param {Dress} dress @param {Role} role */
const king = (dress, role) => [
  shape("M22 150q8-42 46-52h68q36 10 44 52z", dress.coat),
  shape("M86 104h36v46H86z", dress.trim),
  shape("M80 110h12v40H78zM116 110h12l2 40h-14z", WHITE),
  shape("M58 106q18-14 45-14t47 14c-4 16-26 20-40 12H98c-14 8-36 4-40-12z", WHITE),
  wash(
    [
      [74, 106],
      [85, 112],
      [124, 112],
      [136, 106],
      [85, 132],
      [123, 132],
    ]
      .map(([x, y]) => `M${x} ${y - 3}l2 7h-4z`)
      .join(""),
    INK,
  ),
  cord("M93 118q11 18 22 0", GOLD, 2),
  shape(disc(104, 133, 6), GOLD),
  wash(disc(104, 133, 2.8), dress.coat),
  head(
    hair(dress, "curls"),
    face(dress, { beard: role.beard, moustache: true }),
    HATS[role.hat](dress),
  ),
  bentArm(dress.coat, GOLD, role.holds),
  shape("M146 150l2-16h20l5 16z", dress.trim),
  place(158, 124, 1, PROPS[role.hat === "crown" ? "orb" : "goblet"]()),
  shape("M148 130h20l1 6h-22z", WHITE),
  place(158, 124, 1, fist(), -90),
];

/** @type {Record<string, (dress: Dress, role: Role) => Part[]>} */
const BODIES = {
  U: under,
  O: (dress, role) => officer(dress, role, true),
  J: (dress, role) => officer(dress, role, false),
  Q: queen,
  K: king,
};

/** @param {string} rank U, O, K, J or Q. @param {{name: string, colour: string, sign: () => SVGElement}} suit */
export function figure(rank, suit) {
  const [plain, trim, locks, column] = SUIT_STYLES[suit.name];
  // A coat never shows another suit's colour, also in a four-colour pack.
  const coat = suit.colour === INK || suit.name === "bells" ? plain : suit.colour;
  const dress = { coat, trim, hair: rank === "K" && column % 2 === 0 ? GREY : locks };
  return [
    ...doubled(
      ...BODIES[rank](dress, ROLES[rank][column]),
      place(163, rank === "U" ? 116 : 46, 0.48, suit.sign()),
    ),
    shape("M9 145h182v10H9z", GOLD),
    wash(times(13, (i) => `M${12 + i * 14} 150l4-3 4 3-4 3z`).join(""), coat),
  ];
}
