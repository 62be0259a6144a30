// Positions as storage, files and links hold them. What comes from there is checked, so that the board can draw it.

import { characterOf } from "./digits.js";
import { emptyPosition } from "./position.js";
import { SIZES, shapeOf, tidied } from "./shape.js";

/** @import { Position } from "./position.js" */

/** @typedef {(value: any) => boolean} Test */

/** @type {(test: Test) => Test} */
export const listOf = (test) => (list) => Array.isArray(list) && list.every(test);

/** @type {(pattern: RegExp) => Test} */
export const like = (pattern) => (value) => typeof value === "string" && pattern.test(value);

/** @type {(test: Test) => Test} */
export const optional = (test) => (value) => value === undefined || value === null || test(value);

/** @type {Test} */
const isSwitch = (value) => typeof value === "boolean";

/** @type {Test} */
const isCount = (value) => Number.isInteger(value) && value > 0;

/** @type {Record<string, Test>} */
const RULES = {
  size: (size) => isCount(size) && size >= SIZES.least && size <= SIZES.most,
  box: (box) => listOf(isCount)(box) && box.length === 2,
  regions: like(/./),
  diagonal: isSwitch,
  windoku: isSwitch,
  samurai: isSwitch,
  cages: listOf((cage) => listOf(like(/./))(cage?.cells) && cage.cells.length > 0 && optional(isCount)(cage.sum)),
  symbols: like(/./),
};

/** @type {Test} */
const areRules = (rules) =>
  RULES.size(rules.size) &&
  Object.entries(rules).every(([name, value]) => Object.hasOwn(RULES, name) && RULES[name](value)) &&
  (!rules.samurai || rules.size === 9);

/** @param {Position} position */
export function writePosition(position) {
  const { nameOf } = shapeOf(position);
  const [doubtful, doubtfulRules, unsureMarks] = [position.doubtful, position.doubtfulRules, position.unsureMarks].map(
    (cells) => cells.map(nameOf),
  );
  return { ...position, doubtful, doubtfulRules, unsureMarks };
}

/**
 * @param {any} written Only `givens` is needed.
 * @returns {Position | null} Null if it is damaged.
 */
export function readPosition(written) {
  if (!written || !optional(areRules)(written.rules)) return null;
  const empty = emptyPosition(tidied(written.rules));
  const {
    givens,
    clueMarks = null,
    entries = empty.entries,
    marks = clueMarks ?? empty.marks,
    rubbed = empty.rubbed,
  } = written;
  const { doubtful = [], doubtfulRules = [], unsureMarks = [] } = written;
  const { rules, cages, digits, emptyGrid, cellNamed } = shapeOf(empty);
  const digit = `[${digits.map(characterOf).join("")}]`;
  /** @type {Test} */
  const isGrid = (grid) => typeof grid === "string" && grid.replace(new RegExp(digit, "g"), "0") === emptyGrid;
  /** @type {Test} */
  const areMarks = (list) => listOf(like(new RegExp(`^${digit}{0,16}$`)))(list) && list.length === emptyGrid.length;
  const areCells = listOf((name) => typeof name === "string" && cellNamed(name) >= 0);
  const sound =
    [givens, entries].every(isGrid) &&
    [marks, rubbed, clueMarks ?? marks].every(areMarks) &&
    [doubtful, doubtfulRules, unsureMarks].every(areCells) &&
    cages.every(({ cells }) => !cells.includes(-1)) &&
    (rules.regions ?? emptyGrid).length === emptyGrid.length;
  if (!sound) return null;
  /** @param {string[]} names */
  const cells = (names) => [...new Set(names.map(cellNamed))];
  const doubts = { doubtful: cells(doubtful), doubtfulRules: cells(doubtfulRules), unsureMarks: cells(unsureMarks) };
  return { ...empty, givens, clueMarks, entries, marks, rubbed, ...doubts };
}
