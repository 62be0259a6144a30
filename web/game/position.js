// What stands on the board, and the edits that a player can make. A position is never changed in place.

import { CELLS, cellNamed, EMPTY_GRID, shareHouse, withDigit } from "./cells.js";

/** @import { PuzzleRecord, Step } from "../records.js" */

/**
 * @typedef {object} Position
 * @property {string} givens
 * @property {string} entries
 * @property {string[]} marks Each cell's pencil marks, in rising order.
 * @property {number[]} doubtful Cells that the reader was unsure of and that nobody has confirmed yet.
 */

/** @type {Position} */
export const EMPTY_POSITION = { givens: EMPTY_GRID, entries: EMPTY_GRID, marks: CELLS.map(() => ""), doubtful: [] };

/**
 * @param {PuzzleRecord} record
 * @returns {Position}
 */
export function positionOf({ givens, entries = EMPTY_GRID, marks = EMPTY_POSITION.marks, reading }) {
  const unsure = reading ? [...reading.doubtful, ...reading.corrected.map(({ cell }) => cell)] : [];
  return { givens, entries, marks, doubtful: [...new Set(unsure.map(cellNamed))].sort((a, b) => a - b) };
}

/**
 * @param {Position} position
 * @param {number} cell
 */
export const digitAt = ({ givens, entries }, cell) => Number(givens[cell]) || Number(entries[cell]);

/** @param {Position} position */
export const blanksOf = (position) => CELLS.filter((cell) => !digitAt(position, cell));

/**
 * The position as the engine reads it.
 *
 * The engine takes a cell's marks for all of its candidates, whereas most players note only a few digits here and
 * there: one jotted 7 would become "7 is the only digit left". So marks go only when every empty cell has some.
 *
 * @param {Position} position
 */
export function asText(position) {
  const { givens, entries, marks } = position;
  const marksAreComplete = blanksOf(position).every((cell) => marks[cell]);
  return JSON.stringify(marksAreComplete ? { givens, entries, marks } : { givens, entries });
}

/** @param {Position} position */
export const cluesAsText = ({ givens }) => JSON.stringify({ givens });

/**
 * @param {Position} position
 * @param {number} cell
 * @returns {Position}
 */
export const confirm = (position, cell) => ({ ...position, doubtful: position.doubtful.filter((c) => c !== cell) });

/**
 * Says what the paper shows in a cell, which settles any doubt about it.
 *
 * @param {Position} position
 * @param {number} cell
 * @param {number} digit 0 for a blank.
 * @param {boolean} printed
 * @returns {Position}
 */
export function correct(position, cell, digit, printed) {
  return {
    ...confirm(position, cell),
    givens: withDigit(position.givens, cell, printed ? digit : 0),
    entries: withDigit(position.entries, cell, printed ? 0 : digit),
    marks: position.marks.with(cell, ""),
  };
}

/**
 * Writes the player's digit, and rubs it out of the marks in the same row, column and box.
 *
 * @param {Position} position
 * @param {number} cell
 * @param {number} digit 0 erases.
 * @returns {Position}
 */
export function enter(position, cell, digit) {
  const marks = position.marks.map((noted, other) => (shareHouse(cell, other) ? without(noted, digit) : noted));
  // Playing says nothing of what the paper shows, so any doubt stands.
  return { ...position, entries: withDigit(position.entries, cell, digit), marks: marks.with(cell, "") };
}

/**
 * @param {Position} position
 * @param {number} cell
 * @param {number} digit
 * @returns {Position}
 */
export function toggleMark(position, cell, digit) {
  const noted = position.marks[cell];
  const toggled = noted.includes(String(digit)) ? without(noted, digit) : [...noted, digit].sort().join("");
  return { ...position, marks: position.marks.with(cell, toggled) };
}

/**
 * @param {Position} position
 * @param {Step} step
 * @returns {Position}
 */
export function afterStep(position, { place, eliminate }) {
  const marks = [...position.marks];
  for (const { cell, digit } of eliminate) marks[cellNamed(cell)] = without(marks[cellNamed(cell)], digit);
  return place.reduce((next, { cell, digit }) => enter(next, cellNamed(cell), digit), { ...position, marks });
}

/**
 * @param {Position} position
 * @returns {Position}
 */
export const cluesOnly = (position) => ({ ...position, entries: EMPTY_GRID, marks: EMPTY_POSITION.marks });

/**
 * @param {string} noted
 * @param {number} digit
 */
const without = (noted, digit) => noted.replace(String(digit), "");
