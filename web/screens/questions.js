// Questions to the engine that only make sense for a puzzle with exactly one solution.

/** @import { App } from "../app.js" */
/** @import { Command, Options } from "../engine/options.js" */

/**
 * With no solution or several, the fault lies in the clues: this leads to the review, which says so.
 *
 * @param {App} app
 * @param {Command} command
 * @param {string} body
 * @param {Options} [options]
 * @param {string} [label]
 */
export async function askAboutPuzzle(app, command, body, options, label) {
  const record = await app.requests.record(command, body, options, label);
  if (!record || record.status === "unique") return record;
  await app.go("review", { refusal: record });
  return null;
}
