// The one door from the page to the Rust code.

import { backend } from "./http.js";

export { EngineError } from "./error.js";

/**
 * @typedef {import("./options.js").Options} Options
 * @typedef {{ done: number, total: number | null }} Progress
 * @typedef {{ signal?: AbortSignal | undefined, onProgress?: ((progress: Progress) => void) | undefined }} Watch
 * @typedef {object} Backend
 * @property {(command: string, body: Blob | string, options: Options, watch: Watch) => Promise<any[]>} run
 */

export const engine = {
  /** Whether the work is done in this browser, so that photos never leave the device. */
  local: false,

  /**
   * Runs a command on what a file would hold. Rejects with the signal's reason, or with an `EngineError`.
   * @param {string} command
   * @param {Blob | string} body
   * @param {Options} [options] the command line's options, without their leading dashes
   * @param {Watch} [watch]
   * @returns {Promise<any[]>} a record for each puzzle, and for each failure
   */
  run: (command, body, options = {}, watch = {}) => backend.run(command, body, options, watch),
};
