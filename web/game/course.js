// The techniques that people commonly learn, and positions in which to practise them.

import { afterStep, withCandidates } from "./moves.js";
import { asText, positionOf } from "./position.js";

/** @import { Step } from "../records.js" */
/** @import { Requests } from "../requests.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Position } from "./position.js" */

/** By level, in the engine's order. Each turns up often enough for a puzzle to be found while one waits. */
export const COURSE = {
  beginner: ["last-in-row", "last-in-column", "last-in-box"],
  expert: [
    "hidden-single",
    "intersection",
    "naked-single",
    "pointing",
    "claiming",
    "naked-pair",
    "hidden-pair",
    "naked-triple",
    "hidden-triple",
  ],
  master: [
    "x-wing",
    "swordfish",
    "skyscraper",
    "two-string-kite",
    "empty-rectangle",
    "xy-wing",
    "xyz-wing",
    "w-wing",
    "unique-rectangle",
    "bug-plus-one",
    "finned-x-wing",
    "simple-colouring",
  ],
  extreme: ["x-chain", "xy-chain", "aic", "als-xz"],
};

export const LESSONS = Object.values(COURSE).flat();

/** @param {string} technique */
export const taughtUpTo = (technique) => LESSONS.slice(0, LESSONS.indexOf(technique) + 1);

/**
 * @typedef {object} Exercise
 * @property {Position} position With candidates if the technique works on them.
 * @property {Step[]} steps Every way to use the technique there.
 * @property {string} solution
 */

/**
 * The first position, in a puzzle made for the lesson, where the earlier lessons are not enough.
 *
 * @param {Requests} requests
 * @param {Layout} layout
 * @param {string} technique
 * @param {number} seed The same for a whole class, who can then compare their answers.
 * @param {string} label Says what is going on.
 * @returns {Promise<Exercise | null>} Null if the engine failed, or was stopped.
 */
export async function exerciseFor(requests, layout, technique, seed, label) {
  const techniques = taughtUpTo(technique);
  const puzzle = await requests.record("generate", "", { techniques, seed, size: 9 }, label);
  const path = puzzle && (await requests.record("explain", puzzle.givens, { techniques }, label));
  if (!path?.steps || !path.reached) return null;
  const index = path.steps.findIndex((step) => step.technique === technique);
  const start = positionOf(path);
  const noted = path.steps[index].single ? start : withCandidates(start, path.candidates ?? start.marks);
  const position = path.steps.slice(0, index).reduce((next, step) => afterStep(layout, next, step), noted);
  const found = await requests.record("hint", asText(position), { techniques: technique, all: true }, label);
  return found?.steps ? { position, steps: found.steps, solution: path.reached } : null;
}
