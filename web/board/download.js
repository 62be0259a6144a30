// Saves the board as a PNG picture, in print colours whatever the theme.

import { download, html } from "../ui/dom.js";
import { figureOf, sumsOf } from "./figure.js";

/** @import { Shape } from "../game/shape.js" */
/** @import { CellView } from "./view.js" */

const CELL = 120;
const MARGIN = 48;
const CAPTION_HEIGHT = 64;
const COLOURS = {
  paper: "#fff",
  given: "#eeebe4",
  window: "#d5dbe8",
  diagonal: "#9aa3b8",
  ink: "#1c2130",
  pen: "#1d47c0",
  doubt: "#8a5300",
  wrong: "#b3261e",
};

/**
 * @param {string} fileName
 * @param {{shape: Shape, cells: CellView[], photo: string | null, caption: string}} picture
 */
export async function downloadBoard(fileName, { shape, cells, photo, caption }) {
  const side = shape.side * CELL;
  const width = side + 2 * MARGIN;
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
    pen.drawImage(image, 0, 0, side, side);
  } else {
    drawLines(pen, shape, family);
  }
  for (const cell of shape.cells) {
    pen.save();
    pen.translate(shape.columnOf(cell) * CELL, shape.rowOf(cell) * CELL);
    if (!photo || !cells[cell].inPhoto) drawCell(pen, shape, cells[cell], family);
    pen.restore();
  }
  pen.font = `600 30px ${family}`;
  pen.fillStyle = COLOURS.doubt;
  pen.fillText(caption, side / 2, side + CAPTION_HEIGHT, side);

  canvas.toBlob((picture) => picture && download(fileName, picture));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Shape} shape
 * @param {CellView} view
 * @param {string} family
 */
function drawCell(pen, { symbolOf, cages }, { digit, kind, flag, replaces = 0 }, family) {
  const given = kind === "given";
  // This hides what a photo shows there, and leaves room for a cage's dashes and sum.
  const [top, margin] = cages.length ? [32, 14] : [6, 6];
  pen.fillStyle = given ? COLOURS.given : COLOURS.paper;
  if (given || flag) pen.fillRect(margin, top, CELL - 2 * margin, CELL - top - margin);
  const baseline = cages.length ? 94 : 89;
  pen.font = `${given ? 700 : 500} ${cages.length ? 70 : 80}px ${family}`;
  pen.strokeStyle = COLOURS.paper;
  pen.lineWidth = 12;
  if (!given && !flag) pen.strokeText(symbolOf(digit), CELL / 2, baseline);
  pen.fillStyle = given ? COLOURS.ink : COLOURS.pen;
  pen.fillText(symbolOf(digit), CELL / 2, baseline);
  if (!flag) return;
  pen.font = `700 32px ${family}`;
  pen.fillStyle = flag === "wrong" ? COLOURS.wrong : COLOURS.doubt;
  pen.fillText(flag === "wrong" ? symbolOf(replaces) : "?", CELL - 20, 34);
  if (flag === "wrong") pen.fillRect(CELL - 34, 21, 28, 3);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Shape} shape
 * @param {string} family
 */
function drawLines(pen, shape, family) {
  const figure = figureOf(shape);
  /** @type {(path: string, colour: string, pixels: number, dashes?: number[]) => void} */
  const stroke = (path, colour, pixels, dashes = []) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: pixels / CELL, lineCap: dashes.length ? "butt" : "square" });
    pen.setLineDash(dashes);
    pen.stroke(new Path2D(path));
  };
  pen.save();
  pen.scale(CELL, CELL);
  pen.fillStyle = COLOURS.window;
  pen.fill(new Path2D(figure.windows));
  stroke(figure.diagonals, COLOURS.diagonal, 3);
  stroke(figure.thin, COLOURS.ink, 2);
  stroke(figure.cages, COLOURS.ink, 2, [0.07, 0.055]);
  stroke(figure.thick, COLOURS.ink, 6);
  pen.restore();

  pen.save();
  Object.assign(pen, { font: `600 28px ${family}`, textAlign: "left" });
  for (const { x, y, text } of sumsOf(shape)) {
    pen.fillStyle = COLOURS.paper;
    pen.fillRect(x * CELL + 5, y * CELL + 5, pen.measureText(text).width + 6, 28);
    pen.fillStyle = COLOURS.ink;
    pen.fillText(text, x * CELL + 7, y * CELL + 29);
  }
  pen.restore();
}
