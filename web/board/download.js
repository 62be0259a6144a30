// Saves the board as a PNG picture, in print colours whatever the theme.

import { columnOf, rowOf } from "../game/cells.js";
import { html } from "../ui/dom.js";

/** @import { CellView } from "./view.js" */

const CELL = 120;
const SIDE = 9 * CELL;
const MARGIN = 48;
const CAPTION_HEIGHT = 64;
const COLOURS = { paper: "#fff", given: "#eeebe4", ink: "#1c2130", pen: "#1d47c0", doubt: "#8a5300", wrong: "#b3261e" };

/**
 * @param {string} fileName
 * @param {{cells: CellView[], photo: string | null, caption: string}} picture
 */
export async function downloadBoard(fileName, { cells, photo, caption }) {
  const width = SIDE + 2 * MARGIN;
  const canvas = html("canvas", { width, height: width + (caption ? CAPTION_HEIGHT : 0) });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const family = getComputedStyle(document.body).fontFamily;
  pen.fillStyle = COLOURS.paper;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.translate(MARGIN, MARGIN);
  pen.textAlign = "center";
  pen.lineJoin = "round";

  if (photo) {
    const image = html("img", { src: photo });
    await image.decode();
    pen.drawImage(image, 0, 0, SIDE, SIDE);
  }
  for (const [cell, view] of cells.entries()) {
    pen.save();
    pen.translate(columnOf(cell) * CELL, rowOf(cell) * CELL);
    if (!photo || !view.inPhoto) drawCell(pen, view, family, photo !== null);
    pen.restore();
  }
  if (!photo) drawLines(pen);
  pen.font = `600 30px ${family}`;
  pen.fillStyle = COLOURS.doubt;
  pen.fillText(caption, SIDE / 2, SIDE + CAPTION_HEIGHT, SIDE);

  html("a", { href: canvas.toDataURL("image/png"), download: fileName }).click();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {CellView} view
 * @param {string} family
 * @param {boolean} onPhoto
 */
function drawCell(pen, { digit, kind, flag, replaces }, family, onPhoto) {
  const given = kind === "given";
  pen.fillStyle = given ? COLOURS.given : COLOURS.paper;
  if (given || flag) pen.fillRect(3, 3, CELL - 6, CELL - 6);
  pen.font = `${given ? 700 : 500} 80px ${family}`;
  pen.strokeStyle = COLOURS.paper;
  pen.lineWidth = 12;
  if (onPhoto && !flag) pen.strokeText(String(digit), CELL / 2, 89);
  pen.fillStyle = given ? COLOURS.ink : COLOURS.pen;
  pen.fillText(String(digit), CELL / 2, 89);
  if (!flag) return;
  pen.font = `700 32px ${family}`;
  pen.fillStyle = flag === "wrong" ? COLOURS.wrong : COLOURS.doubt;
  pen.fillText(flag === "wrong" ? String(replaces) : "?", CELL - 20, 34);
  if (flag === "wrong") pen.fillRect(CELL - 34, 21, 28, 3);
}

/** @param {CanvasRenderingContext2D} pen */
function drawLines(pen) {
  pen.fillStyle = COLOURS.ink;
  for (let line = 0; line <= 9; line++) {
    const half = line % 3 ? 1 : 3;
    pen.fillRect(line * CELL - half, -3, 2 * half, SIDE + 6);
    pen.fillRect(-3, line * CELL - half, SIDE + 6, 2 * half);
  }
}
