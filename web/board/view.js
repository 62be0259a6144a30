// What each cell of the board is to show. Screens start from the position and add their own marks.

import { digitAt, doubtsOf } from "../game/position.js";

/** @import { Position } from "../game/position.js" */
/** @import { Shape } from "../game/shape.js" */
/** @import { PuzzleRecord } from "../records.js" */

/** @typedef {"doubt" | "unsure" | "unconfirmed" | "wrong" | "clash" | "suspect" | "differs" | "struck"} Flag */
/** @typedef {"key" | "on" | "off" | "fin" | "eliminate" | "place"} Role */

/**
 * @typedef {object} CellView
 * @property {number} digit 0 for a blank.
 * @property {"given" | "entry" | "found" | "trial" | "region"} kind
 * @property {string} marks
 * @property {Record<number, Role>} [roles] The part that each pencil mark plays in a step.
 * @property {Flag} [flag]
 * @property {number} [replaces] The wrong entry that this digit stands in for.
 * @property {boolean} [inPhoto] Whether the photo already shows this digit.
 * @property {"house" | "pattern" | "target" | "dim"} [shade]
 */

/**
 * @param {Position} position
 * @returns {CellView[]}
 */
export const viewOf = (position) =>
  position.marks.map((marks, cell) => ({
    digit: digitAt(position, cell),
    kind: position.givens[cell] === "0" ? "entry" : "given",
    marks,
    flag: doubtsOf(position).includes(cell)
      ? "doubt"
      : position.unsureMarks.includes(cell) && marks
        ? "unsure"
        : undefined,
  }));

/**
 * Flags the cells that a record objects to. While any is doubtful, the fault may be the reader's and none is firm.
 *
 * @param {Shape} shape
 * @param {CellView[]} cells
 * @param {PuzzleRecord | null} record
 */
export function flagProblems({ cellNamed }, cells, record) {
  const firm = cells.every(({ flag }) => flag !== "doubt");
  /** @type {[Flag, string[] | undefined][]} */
  const problems = [
    ["clash", record?.clashes],
    ["suspect", record?.suspects],
    ["suspect", record?.conflict?.cells],
    [firm ? "struck" : "unconfirmed", record?.struck],
    [firm ? "wrong" : "unconfirmed", record?.mistakes?.map(({ cell }) => cell)],
  ];
  for (const [flag, names = []] of problems) {
    for (const name of names) cells[cellNamed(name)].flag ??= flag;
  }
  return cells;
}
