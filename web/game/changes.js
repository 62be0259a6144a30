// The difference between two positions. It is what Undo keeps, and how the work of two tabs is joined.

import { withCharacter } from "./digits.js";

/** @import { Position } from "./position.js" */

/** @typedef {[field: keyof Position, cell: number | null, value: any][]} Changes With no cell, the whole field. */

/** @type {(keyof Position)[]} */
const BY_CELL = ["givens", "entries", "marks", "rubbed"];
/** @type {(keyof Position)[]} */
const WHOLE = ["rules", "clueMarks", "doubtful", "doubtfulRules", "unsureMarks"];

/**
 * @param {Position} from
 * @param {Position} to
 * @returns {Changes}
 */
export function changesBetween(from, to) {
  /** @type {Changes} */
  const changes = [];
  const resized = from.givens.length !== to.givens.length;
  for (const field of [...BY_CELL, ...WHOLE]) {
    if (resized || WHOLE.includes(field)) {
      if (JSON.stringify(from[field]) !== JSON.stringify(to[field])) changes.push([field, null, to[field]]);
      continue;
    }
    const [before, after] = /** @type {(string | string[])[]} */ ([from[field], to[field]]);
    for (const [cell, value] of [...after].entries()) if (value !== before[cell]) changes.push([field, cell, value]);
  }
  return changes;
}

/**
 * @param {Position} position
 * @param {Changes} changes
 * @returns {Position}
 */
export function withChanges(position, changes) {
  /** @type {any} */
  const next = { ...position };
  for (const [field, cell, value] of changes) {
    if (cell === null) next[field] = value;
    else if (Array.isArray(next[field])) next[field] = next[field].with(cell, value);
    else next[field] = withCharacter(next[field], cell, value);
  }
  return next;
}
