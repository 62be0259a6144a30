// Draws on a canvas that lies over the video: the grid's outline, and the solution on the paper.

import { digitOf } from "../game/digits.js";
import { shapeOf } from "../game/shape.js";
import { centre, perspective } from "./geometry.js";

/**
 * @typedef {import("../engine/index.js").Point} Point
 * @typedef {{ digit: string, at: Point, width: number, corrects: boolean }} Answer `at` and `width` are in the grid's unit square
 */

const COLOURS = { outline: "#ffd84d", sure: "#4ade80", digit: "#0b4fd6", correction: "#b3261e", halo: "#fff" };
/** The size that digits are drawn at before they are scaled, since browsers round tiny fonts. */
const CELL = 100;

/**
 * The digits to write, placed by the reading's mesh so that they follow a curved page.
 * @param {import("../records.js").PuzzleRecord & { solution: string, reading: import("../records.js").Reading }} record
 * @returns {Answer[]}
 */
export function answersOf(record) {
  const { givens, entries, solution, reading } = record;
  const { side, rowOf, symbolOf } = shapeOf(record);
  const { toSquare } = perspective(reading.corners);
  return [...solution].flatMap((digit, cell) => {
    const entered = entries?.[cell] ?? "0";
    if (givens[cell] !== "0" || entered === digit) return [];
    const topLeft = cell + rowOf(cell);
    const crossings = [topLeft, topLeft + side + 1].flatMap((left) => reading.mesh.slice(left, left + 2));
    const at = toSquare(centre(crossings));
    return [{ digit: symbolOf(digitOf(digit)), at, width: 1 / side, corrects: entered !== "0" }];
  });
}

/** @type {(context: CanvasRenderingContext2D, corners: Point[] | null) => void} */
export function drawOutline(context, corners) {
  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  if (corners) trace(context, corners, false);
}

/**
 * Covers the video, which has moved on since, with the very frame that the corners were found in.
 * @type {(context: CanvasRenderingContext2D, frame: HTMLCanvasElement, corners: Point[], answers: Answer[]) => void}
 */
export function drawSolution(context, frame, corners, answers) {
  context.resetTransform();
  context.drawImage(frame, 0, 0, context.canvas.width, context.canvas.height);
  trace(context, corners, true);
  const { toFrame } = perspective(corners);
  for (const answer of answers) write(context, answer, toFrame);
}

/** @type {(context: CanvasRenderingContext2D, corners: Point[], sure: boolean) => void} */
function trace(context, corners, sure) {
  const thickness = Math.max(context.canvas.width, context.canvas.height) / 200;
  context.lineJoin = "round";
  context.beginPath();
  for (const corner of corners) context.lineTo(...corner);
  context.closePath();
  stroke(context, "#0008", 1.8 * thickness);
  context.setLineDash(sure ? [] : [4 * thickness, 2 * thickness]);
  stroke(context, sure ? COLOURS.sure : COLOURS.outline, thickness);
  context.setLineDash([]);
}

/** @type {(context: CanvasRenderingContext2D, colour: string, width: number) => void} */
function stroke(context, colour, width) {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

/** @type {(context: CanvasRenderingContext2D, answer: Answer, toFrame: (point: Point) => Point) => void} */
function write(context, { digit, at: [u, v], width, corrects }, toFrame) {
  const step = width / CELL;
  const [[x, y], right, below] = [toFrame([u, v]), toFrame([u + step, v]), toFrame([u, v + step])];
  context.setTransform(right[0] - x, right[1] - y, below[0] - x, below[1] - y, x, y);
  if (corrects) {
    // A ringed disc hides the wrong entry.
    context.beginPath();
    context.arc(0, 0, 0.44 * CELL, 0, 2 * Math.PI);
    context.fillStyle = COLOURS.halo;
    context.fill();
    stroke(context, COLOURS.correction, 0.05 * CELL);
  }
  context.font = `600 ${0.72 * CELL}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.strokeStyle = COLOURS.halo;
  context.lineWidth = 0.1 * CELL;
  context.fillStyle = corrects ? COLOURS.correction : COLOURS.digit;
  const baseline = 0.26 * CELL;
  context.strokeText(digit, 0, baseline);
  context.fillText(digit, 0, baseline);
}
