// Questions to the engine that only make sense for a puzzle with exactly one solution.

import { doubtsOf } from "../game/position.js";
import { t } from "../ui/language.js";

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

/**
 * What to say of the player's digits. A verdict is no surer than the reading that it rests on.
 *
 * @param {import("../game/position.js").Position} position
 * @param {import("../records.js").PuzzleRecord} record
 * @returns {import("../ui/notice.js").Message}
 */
export function verdictOn(position, { mistakes = [], struck = [], message }) {
  const count = mistakes.length + struck.length;
  if (doubtsOf(position).length) return { tone: "doubt", text: t("web-doubtful-verdict", { count }) };
  return { tone: count ? "bad" : "good", text: message };
}
