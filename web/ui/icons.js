// Line icons on a 24 by 24 square.

import { svg } from "./dom.js";

/** @type {(x: number, y: number, radius: number) => string} */
const circle = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zM12 6.5v13",
  bulb: "M9.5 17v-1.5C8 14.4 6.5 12.5 6.5 9.8a5.5 5.5 0 0 1 11 0c0 2.7-1.5 4.6-3 5.7V17zM10 20.5h4",
  cage: "M4 8V4h4M11 4h2M16 4h4v4M20 11v2M20 16v4h-4M13 20h-2M8 20H4v-4M4 13v-2M12 9v6M9 12h6",
  camera: `M3 8h4l2-3h6l2 3h4v11H3z${circle(12, 13, 3.2)}`,
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 19.5h14",
  end: "M6 6l8 6-8 6zM18 6v12",
  erase: "M9 6h11v12H9l-5.5-6zM11.5 9.5l5 5M16.5 9.5l-5 5",
  eye: `M2.5 12C5 7.5 8 6 12 6s7 1.5 9.5 6C19 16.5 16 18 12 18s-7-1.5-9.5-6z${circle(12, 12, 2.6)}`,
  forward: "M9 5l7 7-7 7",
  gauge: "M4.5 18a9 9 0 1 1 15 0zM12 14l3.5-5",
  grid: "M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16",
  info: `${circle(12, 12, 9)}M12 11v5.5M12 7.7v.1`,
  link: "M10 14l4-4M8.5 11l-3 3a3.2 3.2 0 0 0 4.5 4.5l3-3M15.5 13l3-3A3.2 3.2 0 0 0 14 5.5l-3 3",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  moon: "M19.5 14.5A8 8 0 0 1 9.5 4.5a8 8 0 1 0 10 10z",
  notes: "M4 4h16v16H4zM8 8v.1M12 8v.1M16 8v.1M8 12v.1M16 12v.1M12 16v.1",
  paste: "M9 5H5.5v15.5h13V5H15M9 3.5h6V7H9zM9 12h6M9 16h4",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  picture: `M3.5 5h17v14h-17zM4 17l5-5 4 4 2.5-2.5L20 18${circle(15.5, 9.3, 1.2)}`,
  play: "M8 5.5l11 6.5-11 6.5z",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  redo: "M15.5 5L20 9.5 15.5 14M20 9.5H9a4.75 4.75 0 0 0 0 9.5h4",
  restart: "M4.5 5v4.5H9M4.8 9.5A7.7 7.7 0 1 1 5 15.5",
  sparkle:
    "M11 5c.8 4.8 2.7 6.7 7.5 7.5-4.8.8-6.7 2.7-7.5 7.5-.8-4.8-2.7-6.7-7.5-7.5C8.3 11.7 10.2 9.8 11 5zM19 3v4M17 5h4",
  steps: "M3.5 19.5H9V14h5.5V8.5H20V4",
  sun: `${circle(12, 12, 3.8)}M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6L7 7M17 17l1.4 1.4M5.6 18.4L7 17M17 7l1.4-1.4`,
  tick: "M5 12.5l4.5 4.5L19 7.5",
  trash: "M5 7h14M9.5 7V4.5h5V7M7 7l1 13h8l1-13M10.5 11v5.5M13.5 11v5.5",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h11a4.75 4.75 0 0 1 0 9.5h-4",
  upload: "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 19.5h14",
  warning: "M12 4l9.5 16h-19zM12 10.5v4M12 17.2v.1",
  zoomIn: `${circle(10.5, 10.5, 6.5)}M15.5 15.5L20.5 20.5M7.5 10.5h6M10.5 7.5v6`,
  zoomOut: `${circle(10.5, 10.5, 6.5)}M15.5 15.5L20.5 20.5M7.5 10.5h6`,
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
