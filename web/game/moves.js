// A player's moves, which reach beyond one cell: a digit rubs out marks, and erasing it brings them back.

import { characterOf, digitOf, withDigit, withMarks, withoutMarks } from "./digits.js";
import { digitAt } from "./position.js";
import { shapeOf } from "./shape.js";

/** @import { Step } from "../records.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Position } from "./position.js" */

/**
 * Writes the player's digit. That says nothing of what the paper shows, so any doubt stands.
 *
 * @param {Layout} layout
 * @param {Position} position
 * @param {number} cell
 * @param {number} digit 0 erases.
 * @returns {Position}
 */
export function enter({ peers }, position, cell, digit) {
  const entries = withDigit(position.entries, cell, digit);
  const [marks, rubbed] = [[...position.marks], [...position.rubbed]];
  /** @type {(from: string[], to: string[], at: number, moving: string) => void} */
  const move = (from, to, at, moving) => {
    from[at] = withoutMarks(from[at], moving);
    to[at] = withMarks(to[at], moving);
  };
  for (const other of [cell, ...peers[cell]]) {
    if (!rubbed[other] || entries[other] !== "0") continue;
    const stillSeen = peers[other].map((peer) => entries[peer]).join("");
    move(rubbed, marks, other, withoutMarks(rubbed[other], stillSeen));
  }
  if (digit) {
    const mark = characterOf(digit);
    move(marks, rubbed, cell, marks[cell]);
    for (const peer of peers[cell]) if (marks[peer].includes(mark)) move(marks, rubbed, peer, mark);
  }
  return { ...position, entries, marks, rubbed };
}

/**
 * @param {Layout} layout
 * @param {Position} position
 * @param {{cell: string}[]} mistakes
 */
export const withoutMistakes = (layout, position, mistakes) =>
  mistakes.reduce((rest, { cell }) => enter(layout, rest, shapeOf(position).cellNamed(cell), 0), position);

/**
 * @param {Layout} layout
 * @param {Position} position
 * @param {Step} step
 * @returns {Position}
 */
export function afterStep(layout, position, { place, eliminate }) {
  const { cellNamed } = shapeOf(position);
  const [marks, rubbed] = [[...position.marks], [...position.rubbed]];
  for (const { cell, digit } of eliminate) {
    for (const list of [marks, rubbed]) list[cellNamed(cell)] = withoutMarks(list[cellNamed(cell)], characterOf(digit));
  }
  const start = { ...position, marks, rubbed };
  return place.reduce((next, { cell, digit }) => enter(layout, next, cellNamed(cell), digit), start);
}

/**
 * Takes the engine's candidates for the notes of the empty cells.
 *
 * @param {Position} position
 * @param {string[]} candidates
 * @returns {Position}
 */
export const withCandidates = (position, candidates) => ({
  ...position,
  marks: candidates.map((marks, cell) => (digitAt(position, cell) ? "" : marks)),
  unsureMarks: [],
});

/**
 * Writes each of these entries in turn, right or wrong.
 *
 * @param {Layout} layout
 * @param {Position} position
 * @param {string} entries
 */
export const withEntries = (layout, position, entries) =>
  [...entries].reduce(
    (next, entry, cell) => (digitOf(entry) ? enter(layout, next, cell, digitOf(entry)) : next),
    position,
  );
