// What a board looks like, from a record's `rules`. What the rules forbid is for the engine to say: see layout.js.
// On the page a cell is its index in the grid's text, row by row.

import { characterOf, upTo } from "./digits.js";

/** @typedef {{sum?: number, cells: string[]}} Cage */

/**
 * @typedef {object} Rules
 * @property {number} size
 * @property {number[]} [box] Its rows and columns.
 * @property {string} [regions]
 * @property {boolean} [diagonal]
 * @property {boolean} [windoku]
 * @property {boolean} [samurai]
 * @property {Cage[]} [cages]
 * @property {string} [symbols]
 */

/** @type {Rules} */
export const CLASSIC = { size: 9, box: [3, 3] };
export const SIZES = { least: 4, most: 16 };

const SAMURAI_SIDE = 21;
/** The row and column at which each of a samurai's grids begins. */
const SAMURAI_GRIDS = [0, 12].flatMap((row) => [0, 12].map((column) => [row, column])).concat([[6, 6]]);

export class Shape {
  /** @param {Rules} rules */
  constructor(rules) {
    const { size, samurai, cages = [] } = rules;
    this.rules = rules;
    this.size = size;
    this.side = samurai ? SAMURAI_SIDE : size;
    this.grids = samurai ? SAMURAI_GRIDS : [[0, 0]];
    this.digits = upTo(size).map((index) => index + 1);
    const onBoard = new Set(this.grids.flatMap(([row, column]) => this.square(row, column, size)));
    this.emptyGrid = upTo(this.side ** 2).reduce((grid, cell) => grid + (onBoard.has(cell) ? "0" : "-"), "");
    this.cells = [...onBoard].sort((a, b) => a - b);
    /** Each cage's cells are in reading order, so that its sum goes in the first. */
    this.cages = cages.map(({ sum, cells }) => ({ sum, cells: cells.map(this.cellNamed).sort((a, b) => a - b) }));
  }

  /** @param {number} cell */
  rowOf = (cell) => Math.floor(cell / this.side);

  /** @param {number} cell */
  columnOf = (cell) => cell % this.side;

  /** @param {number} cell */
  nameOf = (cell) => `r${this.rowOf(cell) + 1}c${this.columnOf(cell) + 1}`;

  /**
   * @param {string} name Such as "r10c4".
   * @returns {number} -1 if there is no such cell.
   */
  cellNamed = (name) => {
    const [, row, column] = /^r(\d+)c(\d+)$/.exec(name) ?? [];
    return this.cellAt(Number(row) - 1, Number(column) - 1);
  };

  /**
   * How the puzzle prints a digit.
   *
   * @param {number} digit
   */
  symbolOf = (digit) => [...(this.rules.symbols ?? "")][digit - 1] ?? characterOf(digit);

  /**
   * @param {number} row From 0.
   * @param {number} column
   * @returns {number} -1 off the board.
   */
  cellAt(row, column) {
    const cell = row * this.side + column;
    return column >= 0 && column < this.side && this.emptyGrid[cell] === "0" ? cell : -1;
  }

  /**
   * @param {number} row
   * @param {number} column
   * @param {number} length
   */
  square(row, column, length) {
    return upTo(length ** 2).map((index) => (row + Math.floor(index / length)) * this.side + column + (index % length));
  }

  /**
   * A name for what lies within bold lines: the cell's region, or its box.
   *
   * @param {number} cell
   */
  regionOf(cell) {
    const { regions, box: [rows, columns] = boxesFor(this.size)[0] ?? [1, this.size] } = this.rules;
    return regions?.[cell] ?? `${Math.floor(this.rowOf(cell) / rows)},${Math.floor(this.columnOf(cell) / columns)}`;
  }

  /**
   * @param {number | null} cell
   * @returns {number} An index into `cages`, or -1.
   */
  cageOf(cell) {
    return this.cages.findIndex(({ cells }) => cell !== null && cells.includes(cell));
  }
}

/** @type {WeakMap<Rules, Shape>} */
const shapes = new WeakMap();

/** @param {{rules?: Rules | null}} puzzle A position or a record. */
export function shapeOf({ rules }) {
  const shape = shapes.get(rules ?? CLASSIC) ?? new Shape(rules ?? CLASSIC);
  shapes.set(shape.rules, shape);
  return shape;
}

/**
 * The shapes that a size's boxes can have, the usual one first.
 *
 * @param {number} size
 */
export function boxesFor(size) {
  const heights = upTo(size).filter((rows) => rows > 1 && size % rows === 0);
  return heights.map((rows) => [rows, size / rows]).sort(([a, b], [c, d]) => a + b - c - d);
}

/**
 * Rules in one spelling, with nothing that is left unsaid in a record.
 *
 * @param {Rules | null | undefined} rules
 * @returns {Rules | null} Null for a classic puzzle.
 */
export function tidied(rules) {
  if (!rules) return null;
  const { size, box = boxesFor(size)[0], regions, diagonal, windoku, samurai, cages = [], symbols } = rules;
  const plainCages = cages.map(({ sum, cells }) => (sum ? { sum, cells } : { cells }));
  const members = { size, box: !regions && box, regions, diagonal, windoku, samurai, cages: plainCages, symbols };
  const said = Object.entries(members).filter(([, value]) => (Array.isArray(value) ? value.length : value));
  const tidy = /** @type {Rules} */ (/** @type {unknown} */ (Object.fromEntries(said)));
  return JSON.stringify(tidy) === JSON.stringify(CLASSIC) ? null : tidy;
}
