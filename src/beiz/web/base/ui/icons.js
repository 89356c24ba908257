// Line icons for buttons, on a grid of 24.

const STROKES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4L19 7",
  plus: "M12 5v14M5 12h14",
  pause: "M9 5v14M15 5v14",
  menu: "M4 7h16M4 12h16M4 17h16",
  chat: "M4 5h16v11H11l-4 4v-4H4z",
  send: "M4 12l16-8-6 16-3-6zM11 14l9-10",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  cards: "M10 4h10v15H10zM7 6L3 7.5 7 20l3-1",
  trick: "M6 3h12v18H6zM13.5 9l-3 3 3 3",
  again: "M20 4v5h-5M19.5 9A8 8 0 1020 13",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M12 7a2 2 0 104 0 2 2 0 00-4 0M8 17a2 2 0 104 0 2 2 0 00-4 0",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  help: "M3 12a9 9 0 1018 0 9 9 0 00-18 0M9.5 9.5a2.5 2.5 0 115 0c0 2-2.5 2-2.5 4M12 17v.01",
  link: "M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  home: "M3 11l9-8 9 8M6 9v11h12V9",
  person: "M8 8a4 4 0 108 0 4 4 0 00-8 0M4 21c0-9 16-9 16 0",
  people: "M6 8a3 3 0 106 0 3 3 0 00-6 0M2 20c0-8 14-8 14 0M16 5a3 3 0 010 6M18 14c3 1 4 3 4 6",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  clock: "M3 12a9 9 0 1018 0 9 9 0 00-18 0M12 7v5l3 2",
  bell: "M4 18h16l-2-3v-5a6 6 0 00-12 0v5zM10 21h4",
  flag: "M5 21V4h14l-3 4 3 5H5",
  phone: "M7 3h10v18H7zM11 18h2",
  slate: "M3 4h18v16H3zM8 9v6M11 9v6M14 9v6M6 14l11-4",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  offline: "M2 9c6-5 14-5 20 0M6 13c4-3 8-3 12 0M12 18v1M4 3l16 18",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 106 0 3 3 0 00-6 0",
};
const POINTS_ALONG_THE_TEXT = ["back", "next", "undo", "send"];

/** @typedef {keyof typeof STROKES} IconName */

/** @param {IconName} name */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", POINTS_ALONG_THE_TEXT.includes(name) ? "icon mirrors" : "icon");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", STROKES[name]);
  svg.append(path);
  return svg;
}
