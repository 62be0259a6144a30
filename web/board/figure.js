// The lines of a board as SVG paths, one unit a cell. The board, thumbnails and the downloaded picture all draw these.

import { svg } from "../ui/dom.js";

/** @import { Shape } from "../game/shape.js" */

/** @typedef {Record<"ground" | "windows" | "diagonals" | "thin" | "thick" | "cages", string>} Figure */

const CAGE_INSET = 0.085;
/** Each side of a cell, as a step towards it in rows and columns. */
const SIDES = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** @type {WeakMap<Shape, Figure>} */
const figures = new WeakMap();

/** @param {Shape} shape */
export function figureOf(shape) {
  const figure = figures.get(shape) ?? trace(shape);
  figures.set(shape, figure);
  return figure;
}

/**
 * @param {Shape} shape
 * @param {(keyof Figure)[]} parts
 */
export const drawFigure = (shape, ...parts) =>
  parts.flatMap((part) => (figureOf(shape)[part] ? [svg("path", { class: part, d: figureOf(shape)[part] })] : []));

/**
 * The border of any set of cells, in one piece or several.
 *
 * @param {Shape} shape
 * @param {number[]} cells
 * @param {number} [inset]
 */
export function borderOf(shape, cells, inset = 0) {
  const members = new Set(cells);
  const strokes = cells.flatMap((cell) => {
    const [row, column] = [shape.rowOf(cell), shape.columnOf(cell)];
    /** @type {(down: number, right: number) => boolean} */
    const has = (down, right) => members.has(shape.cellAt(row + down, column + right));
    return SIDES.filter(([down, right]) => !has(down, right)).map(([down, right]) => {
      const ends = [1, -1].map((way) => {
        const [alongDown, alongRight] = [right * way, down * way];
        // The border stops short at an outer corner, and reaches round an inner one.
        const turn = !has(alongDown, alongRight) ? -1 : has(alongDown + down, alongRight + right) ? 1 : 0;
        const [out, along] = [0.5 - inset, 0.5 + turn * inset];
        return point(column + 0.5 + right * out + alongRight * along, row + 0.5 + down * out + alongDown * along);
      });
      return `M${ends.join("L")}`;
    });
  });
  return strokes.join("");
}

/**
 * Where a digit's pencil mark stands in its cell, and how much room it has, as shares of the cell's side.
 *
 * @param {Shape} shape
 * @param {number} digit
 */
export function markPlace({ size, cages }, digit) {
  const columns = Math.ceil(Math.sqrt(size));
  const rows = Math.ceil(size / columns);
  // Cages take the edge of a cell for their dashes, and its top for their sums.
  const [top, margin] = cages.length ? [0.27, 0.08] : [0.035, 0.035];
  const [width, height] = [(1 - 2 * margin) / columns, (1 - top - margin) / rows];
  return {
    x: margin + (((digit - 1) % columns) + 0.5) * width,
    y: top + (Math.floor((digit - 1) / columns) + 0.5) * height,
    room: Math.min(width, height),
  };
}

/** @type {(x: number, y: number) => string} */
const point = (x, y) => `${Number(x.toFixed(3))} ${Number(y.toFixed(3))}`;

/**
 * @param {Shape} shape
 * @returns {Figure}
 */
function trace(shape) {
  const { size, grids, rules } = shape;
  /** @type {(row: number, column: number, length: number) => string} */
  const square = (row, column, length) => `M${column} ${row}h${length}v${length}h${-length}z`;
  /** @type {(draw: (row: number, column: number) => string) => string} */
  const inEachGrid = (draw) => grids.map(([row, column]) => draw(row, column)).join("");
  const windows = [1, 5].flatMap((down) => [1, 5].map((right) => [down, right]));
  /** @type {Map<string, number[]>} */
  const regions = new Map();
  for (const cell of shape.cells)
    regions.set(shape.regionOf(cell), [...(regions.get(shape.regionOf(cell)) ?? []), cell]);
  return {
    ground: inEachGrid((row, column) => square(row, column, size)),
    windows: rules.windoku
      ? inEachGrid((row, column) => windows.map(([down, right]) => square(row + down, column + right, 3)).join(""))
      : "",
    diagonals: rules.diagonal
      ? inEachGrid((row, column) => `M${column} ${row}l${size} ${size}m0 ${-size}l${-size} ${size}`)
      : "",
    thin: inEachGrid((row, column) =>
      shape.digits.map((line) => `M${column + line} ${row}v${size}M${column} ${row + line}h${size}`).join(""),
    ),
    thick: [...regions.values()].map((cells) => borderOf(shape, cells)).join(""),
    cages: shape.cages.map(({ cells }) => borderOf(shape, cells, CAGE_INSET)).join(""),
  };
}

/**
 * The sums, with the top left corner of each. Where cages that overlap begin in one cell, theirs stand side by side.
 *
 * @param {Shape} shape
 */
export function sumsOf({ cages, rowOf, columnOf }) {
  /** @type {Map<number, number[]>} */
  const sums = new Map();
  for (const { sum, cells } of cages) if (sum) sums.set(cells[0], [...(sums.get(cells[0]) ?? []), sum]);
  return [...sums].map(([cell, all]) => ({ x: columnOf(cell), y: rowOf(cell), cell, text: all.join(" ") }));
}
