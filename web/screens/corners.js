// When the reader finds no grid, or the wrong one, the user drags four corners onto it.

import { alignedWith } from "../camera/geometry.js";
import { read, takePhoto } from "../intake.js";
import { actions, button } from "../ui/controls.js";
import { html, svg } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";

/** @typedef {{x: number, y: number}} Corner As shares of the picture's width and height. */

const NAMES = ["top-left", "top-right", "bottom-right", "bottom-left"];
/** @type {Record<string, [number, number]>} */
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {import("./screen.js").Opener} */
export async function cornersScreen(app, { source }, remember) {
  if (!source) return null;
  const { file, records } = source;
  const failure = records[0].error?.message;
  const image = await shown(file);
  if (!image) {
    app.alert(failure ?? t("web-error-undisplayable"));
    return null;
  }

  const { corners } = remember({ corners: firstCorners(app.game.source === source ? app.game.reading : undefined) });
  const shape = svg("polygon");
  const handles = corners.map((corner, index) => handleFor(corner, NAMES[index], image, () => app.draw()));
  const inPixels = () =>
    corners.flatMap(({ x, y }) => [x * image.naturalWidth, y * image.naturalHeight].map(Math.round));

  const notice = new Notice();
  notice.say(failure ? { tone: "doubt", text: failure } : null);
  const outline = svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" }, shape);
  const panel = html(
    "div",
    { class: "panel" },
    notice.element,
    html("p", {}, t("web-corners-lead")),
    html("div", { class: "corners" }, image, outline, ...handles),
    actions(
      button(t("web-corners-read"), () => read(app, file, inPixels()), { kind: "primary" }),
      button(t("web-corners-retake"), () => takePhoto(app)),
    ),
  );
  return {
    title: t("web-corners-title"),
    parent: failure ? "start" : "review",
    panel,
    draw() {
      shape.setAttribute("points", corners.map(({ x, y }) => `${x},${y}`).join(" "));
      for (const [index, { x, y }] of corners.entries()) {
        Object.assign(handles[index].style, { left: `${x * 100}%`, top: `${y * 100}%` });
      }
    },
    onLeave: () => URL.revokeObjectURL(image.src),
  };
}

/**
 * @param {import("../records.js").Reading} [reading] Where the reader took the grid to be.
 * @returns {Corner[]} From the picture's top left, however the puzzle lies in it.
 */
function firstCorners(reading) {
  /** @type {[number, number][]} */
  const centred = [
    [0.15, 0.15],
    [0.85, 0.15],
    [0.85, 0.85],
    [0.15, 0.85],
  ];
  /** @type {[number, number][] | undefined} */
  const found = reading?.corners.map(([x, y]) => [inside(x / reading.size[0]), inside(y / reading.size[1])]);
  return alignedWith(found ?? centred, centred).map(([x, y]) => ({ x, y }));
}

/** @param {number} share */
const inside = (share) => Math.min(Math.max(share, 0), 1);

/**
 * @param {Blob | string} file
 * @returns {Promise<HTMLImageElement | null>} Null if the browser cannot decode it.
 */
async function shown(file) {
  if (typeof file === "string") return null;
  const image = html("img", { src: URL.createObjectURL(file), alt: t("web-your-photo") });
  try {
    await image.decode();
    return image;
  } catch {
    URL.revokeObjectURL(image.src);
    return null;
  }
}

/**
 * @param {Corner} corner
 * @param {string} name
 * @param {HTMLImageElement} image
 * @param {() => void} moved
 */
function handleFor(corner, name, image, moved) {
  /** @type {(x: number, y: number) => void} */
  const moveTo = (x, y) => {
    corner.x = inside(x);
    corner.y = inside(y);
    moved();
  };
  // The corner keeps its distance from the finger, which can then stay out of the way.
  let grip = { x: 0, y: 0 };
  const handle = html("button", { type: "button", class: "handle", "aria-label": t(`web-corner-${name}`) });
  handle.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
    handle.setPointerCapture(pointerId);
    grip = { x: clientX - corner.x * image.width, y: clientY - corner.y * image.height };
  });
  handle.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (handle.hasPointerCapture(pointerId))
      moveTo((clientX - grip.x) / image.width, (clientY - grip.y) / image.height);
  });
  handle.addEventListener("keydown", (event) => {
    const nudge = NUDGES[event.key];
    if (!nudge) return;
    event.preventDefault();
    const length = event.shiftKey ? 0.05 : 0.005;
    moveTo(corner.x + nudge[0] * length, corner.y + nudge[1] * length);
  });
  return handle;
}
