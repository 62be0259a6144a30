// What stands on the board, and the corrections that the review makes. A position is never changed in place.

import { characterOf, digitOf, withDigit, withMarks, withoutMarks } from "./digits.js";
import { shapeOf, tidied } from "./shape.js";

/** @import { PuzzleRecord } from "../records.js" */
/** @import { Rules } from "./shape.js" */

/**
 * @typedef {object} Position
 * @property {Rules | null} rules Null for a classic puzzle.
 * @property {string} givens
 * @property {string[] | null} clueMarks Those of a Sukaku, whose clues are each cell's candidates.
 * @property {string} entries
 * @property {string[]} marks Each cell's pencil marks, in rising order.
 * @property {string[]} rubbed The marks that entries rubbed out, which come back if those are erased.
 * @property {number[]} doubtful Cells that the reader was unsure of and that nobody has confirmed yet.
 * @property {number[]} doubtfulRules The same for a cell's cage, or the bold lines around it.
 * @property {number[]} unsureMarks Cells whose marks were hard to read, until they are corrected.
 */

/**
 * @param {Rules | null} rules
 * @returns {Position}
 */
export function emptyPosition(rules) {
  const { emptyGrid } = shapeOf({ rules });
  const none = [...emptyGrid].map(() => "");
  const sure = { doubtful: [], doubtfulRules: [], unsureMarks: [] };
  return { rules, givens: emptyGrid, clueMarks: null, entries: emptyGrid, marks: none, rubbed: none, ...sure };
}

/**
 * @param {PuzzleRecord} record
 * @returns {Position}
 */
export function positionOf({ rules, givens, entries, marks, marks_taken, reading }) {
  const empty = emptyPosition(tidied(rules));
  const { doubtful = [], corrected = [], doubtful_sums = [], doubtful_edges = [] } = reading ?? {};
  const { corrected_sums = [], corrected_edges = [] } = reading ?? {};
  const sums = [...doubtful_sums, ...corrected_sums.map(({ cell }) => cell)];
  const edges = [...doubtful_edges, ...corrected_edges.map(({ cells }) => cells)];
  // A reading's `doubtful` also holds the cells of its doubtful sums and edges, which get their own question.
  const digits = doubtful.filter((cell) => !doubtful_sums.includes(cell) && !doubtful_edges.flat().includes(cell));
  /** @param {string[]} names */
  const cellsNamed = (names) => [...new Set(names.map(shapeOf(empty).cellNamed))].sort((a, b) => a - b);
  return {
    ...empty,
    givens,
    clueMarks: (marks_taken === "clues" && marks) || null,
    entries: entries ?? empty.entries,
    marks: reading?.marks ?? marks ?? empty.marks,
    unsureMarks: cellsNamed(reading?.unsure_marks ?? []),
    doubtful: cellsNamed([...digits, ...corrected.map(({ cell }) => cell)]),
    doubtfulRules: cellsNamed([...sums, ...edges.map(([cell]) => cell)]),
  };
}

/**
 * @param {Position} position
 * @param {number} cell
 */
export const digitAt = ({ givens, entries }, cell) => digitOf(givens[cell]) || digitOf(entries[cell]);

/** @param {Position} position */
export const blanksOf = (position) => shapeOf(position).cells.filter((cell) => !digitAt(position, cell));

/** @param {Position} position */
export const hasProgress = ({ entries, marks, clueMarks }) =>
  /[^0-]/.test(entries) || marks.some((noted, cell) => noted !== (clueMarks?.[cell] ?? ""));

/** @param {Position} position */
export const hasClues = ({ rules, givens, clueMarks }) =>
  /[^0-]/.test(givens) || Boolean(clueMarks || rules?.cages || rules?.regions);

/** @param {Position} position */
export const doubtsOf = ({ doubtful, doubtfulRules }) => [...doubtful, ...doubtfulRules];

/**
 * The position as the engine reads it. The engine judges what the marks mean, but gets none that may be misread.
 *
 * @param {Position} position
 */
export function asText({ rules, givens, clueMarks, entries, marks, unsureMarks }) {
  const sure = marks.map((noted, cell) => (unsureMarks.includes(cell) ? "" : noted) || (clueMarks?.[cell] ?? ""));
  // The engine takes marks for clues only if every other cell is a given, so a Sukaku's entries go as givens.
  const filled = [...givens].map((given, cell) => (given === "0" ? entries[cell] : given)).join("");
  const digits = clueMarks ? { givens: filled } : { givens, entries };
  const open = sure.map((noted, cell) => (digitOf(filled[cell]) ? "" : noted));
  return JSON.stringify({ ...digits, marks: open.some(Boolean) ? open : undefined, rules: rules ?? undefined });
}

/** @param {Position} position */
export const digitsAsText = (position) =>
  position.clueMarks ? cluesAsText(position) : asText({ ...position, marks: [] });

/**
 * Also tells one puzzle from another.
 *
 * @param {Position} position
 */
export const cluesAsText = ({ rules, givens, clueMarks }) =>
  JSON.stringify({ givens, marks: clueMarks ?? undefined, rules: rules ?? undefined });

/**
 * @param {Position} position
 * @param {number} cell
 * @returns {Position}
 */
export const confirm = (position, cell) => ({
  ...position,
  doubtful: position.doubtful.filter((other) => other !== cell),
  unsureMarks: position.unsureMarks.filter((other) => other !== cell),
});

/**
 * @param {Position} position
 * @param {number[]} cells
 * @returns {Position}
 */
export const confirmRules = (position, cells) => ({
  ...position,
  doubtfulRules: position.doubtfulRules.filter((cell) => !cells.includes(cell)),
});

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
 * @param {Position} position
 * @param {number} cell
 * @param {number} digit
 * @returns {Position}
 */
export function toggleMark(position, cell, digit) {
  const [noted, mark] = [position.marks[cell], characterOf(digit)];
  return {
    ...position,
    marks: position.marks.with(cell, noted.includes(mark) ? withoutMarks(noted, mark) : withMarks(noted, mark)),
    rubbed: position.rubbed.with(cell, withoutMarks(position.rubbed[cell], mark)),
    unsureMarks: position.unsureMarks.filter((other) => other !== cell),
  };
}

/**
 * @param {Position} position
 * @returns {Position}
 */
export function cluesOnly(position) {
  const { entries, marks, rubbed, unsureMarks } = emptyPosition(position.rules);
  return { ...position, entries, marks: position.clueMarks ?? marks, rubbed, unsureMarks };
}
