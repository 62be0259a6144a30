// Corrections to a puzzle's rules. Each settles the doubts about the cells that it touches.

import { characterOf, upTo, withCharacter } from "./digits.js";
import { confirmRules, emptyPosition } from "./position.js";
import { boxesFor, shapeOf, tidied } from "./shape.js";

/** @import { Position } from "./position.js" */
/** @import { Rules } from "./shape.js" */

/**
 * @param {Position} position
 * @param {Partial<Rules>} members
 * @returns {Position}
 */
export function withRules(position, members) {
  const rules = tidied({ ...shapeOf(position).rules, ...members });
  return { ...position, rules, doubtfulRules: rules?.cages || rules?.regions ? position.doubtfulRules : [] };
}

/**
 * An empty board of another size. One that can have no boxes starts with its rows for regions.
 *
 * @param {number} size
 * @param {boolean} samurai
 */
export function resized(size, samurai) {
  const position = emptyPosition(tidied({ size, samurai }));
  return boxesFor(size).length ? position : withRegions(position);
}

/**
 * Turns the boxes into regions, or renames the regions, so that each is named by a digit.
 *
 * @param {Position} position
 */
export function withRegions(position) {
  const shape = shapeOf(position);
  const names = shape.cells.map((cell) => shape.regionOf(cell));
  const digits = shape.digits.map(characterOf);
  if (names.every((name) => digits.includes(name))) return position;
  const distinct = [...new Set(names)];
  const regions = names.map((name) => digits[Math.min(distinct.indexOf(name), shape.size - 1)]).join("");
  return withRules(position, { regions });
}

/**
 * @param {Position} position
 * @param {number} cell
 * @param {number} region From 1.
 */
export function moveToRegion(position, cell, region) {
  const regions = withCharacter(withRegions(position).rules?.regions ?? "", cell, characterOf(region));
  return confirmRules(withRules(position, { regions }), [cell]);
}

/**
 * Puts a cage in the place of another. Its cells leave the cages that they were in.
 *
 * @param {Position} position
 * @param {number} index Of the cage to replace, or -1 to add one.
 * @param {{sum?: number, cells: number[]}} cage With no cells, the cage goes.
 */
export function withCage(position, index, cage) {
  const { cages, nameOf } = shapeOf(position);
  const before = cages[index]?.cells ?? [];
  const gained = cage.cells.filter((cell) => !before.includes(cell));
  const others = cages.map(({ sum, cells }) => ({ sum, cells: cells.filter((cell) => !gained.includes(cell)) }));
  const all = index < 0 ? [...others, cage] : upTo(cages.length).map((at) => (at === index ? cage : others[at]));
  const named = all.flatMap(({ sum, cells }) => (cells.length ? [{ sum, cells: cells.map(nameOf) }] : []));
  return confirmRules(withRules(position, { cages: named }), [...before, ...gained]);
}
