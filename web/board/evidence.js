// Draws a step from its evidence: shaded houses and cells, marked candidates, and arrows along chains.

import { svg } from "../ui/dom.js";
import { borderOf, markPlace } from "./figure.js";

/** @import { Layout } from "../game/layout.js" */
/** @import { Shape } from "../game/shape.js" */
/** @import { Candidate, Step } from "../records.js" */
/** @import { CellView, Role } from "./view.js" */
/** @typedef {Pick<Step, "place" | "eliminate" | "evidence">} Drawable */
/** @typedef {{x: number, y: number}} Point In cells from the board's top left corner. */

/** How far an arrow stops short of a pencil mark, in cells. */
const MARK_RADIUS = 0.17;
const ARROW_HEAD = 0.15;

/**
 * Adds a step's evidence to the cells, and returns what is to be drawn over them.
 *
 * @param {Shape} shape
 * @param {Layout} layout
 * @param {CellView[]} cells
 * @param {Drawable} step
 * @returns {SVGElement[]}
 */
export function markStep(shape, layout, cells, step) {
  const { cellNamed } = shape;
  /** @param {string} house */
  const cellsOf = (house) => layout.houses.get(house)?.cells ?? [];
  const { focus = [], houses = [], cells: pattern = [], links = [], cages = [] } = step.evidence;
  const outlined = houses.length || cages.length ? houses : focus.map((house) => ({ house, role: "base" }));
  for (const cell of outlined.flatMap(({ house }) => cellsOf(house))) cells[cell].shade = "house";
  for (const name of cages.flatMap((cage) => cage.cells)) cells[cellNamed(name)].shade = "house";
  for (const name of pattern) cells[cellNamed(name)].shade = "pattern";
  for (const { cell, digit, role } of rolesIn(step)) {
    const view = cells[cellNamed(cell)];
    view.roles = { ...view.roles, [digit]: role };
  }
  for (const { cell, digit } of step.place) {
    Object.assign(cells[cellNamed(cell)], { digit, kind: "found", shade: "target" });
  }
  return [
    ...outlined.map(({ house, role }) => outline(shape, cellsOf(house), role)),
    ...cages.map((cage) => outline(shape, cage.cells.map(cellNamed), cage.role)),
    ...links.map((link) => arrow(shape, link)),
  ];
}

/**
 * Whether the step makes sense only with the candidates in view.
 *
 * @param {Step} step
 */
export const needsCandidates = ({ eliminate, place, single, evidence }) =>
  eliminate.length > 0 || (place.length > 0 && !single && !evidence.cages);

/**
 * @param {Shape} shape
 * @param {number[]} cells
 * @param {string} role
 */
export const outline = (shape, cells, role) =>
  svg("path", { class: `outline ${role}`, d: borderOf(shape, cells, role === "cover" ? 0.06 : 0) });

/**
 * @param {Drawable} step
 * @returns {(Candidate & {role: Role})[]}
 */
export const rolesIn = ({ evidence, eliminate }) => [
  ...(evidence.candidates ?? []),
  ...eliminate.map((candidate) => ({ ...candidate, role: /** @type {Role} */ ("eliminate") })),
];

/**
 * @param {Shape} shape
 * @param {Candidate} candidate
 * @returns {Point}
 */
function centreOf(shape, { cell, digit }) {
  const { x, y } = markPlace(shape, digit);
  return { x: shape.columnOf(shape.cellNamed(cell)) + x, y: shape.rowOf(shape.cellNamed(cell)) + y };
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

/** @type {(from: Point, to: Point, length: number) => Point} */
function towards(from, to, length) {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** @type {(from: Point, to: Point, at: Point, length: number) => Point} */
function sideways(from, to, at, length) {
  const share = length / distance(from, to);
  return { x: at.x + (to.y - from.y) * share, y: at.y - (to.x - from.x) * share };
}

/**
 * An arrow between the nearest candidates of two nodes. It bows, so as not to strike through the marks in line
 * with its ends.
 *
 * @param {Shape} shape
 * @param {{from: Candidate[], to: Candidate[], strong: boolean}} link
 * @param {string} [look] One more class.
 */
export function arrow(shape, { from, to, strong }, look = "") {
  const pairs = from.flatMap((a) => to.map((b) => [centreOf(shape, a), centreOf(shape, b)]));
  const [ends] = pairs.filter(([a, b]) => distance(a, b) > 0).sort(([a, b], [c, d]) => distance(a, b) - distance(c, d));
  if (!ends) return svg("g");
  const [a, b] = ends;
  const bow = distance(a, b) < 0.7 ? 0.42 : Math.min(0.2 + distance(a, b) * 0.07, 0.5);
  const bend = sideways(a, b, towards(a, b, distance(a, b) / 2), bow);
  const start = towards(a, bend, MARK_RADIUS);
  const tip = towards(b, bend, MARK_RADIUS);
  const neck = towards(b, bend, MARK_RADIUS + ARROW_HEAD);
  const head = [tip, sideways(bend, b, neck, ARROW_HEAD / 2), sideways(bend, b, neck, -ARROW_HEAD / 2)];
  return svg(
    "g",
    { class: `arrow ${strong ? "strong" : "weak"} ${look}` },
    svg("path", { d: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}` }),
    svg("polygon", { points: head.map(({ x, y }) => `${x},${y}`).join(" ") }),
  );
}
