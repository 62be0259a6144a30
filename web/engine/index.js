// The one door from the page to the Rust code, which runs in the server or, on the static site, in this browser.

export { EngineError } from "./error.js";

/**
 * @typedef {import("./options.js").Command} Command
 * @typedef {import("./options.js").Options} Options
 * @typedef {{ done: number, total: number | null }} Progress
 * @typedef {{ signal?: AbortSignal | undefined, onProgress?: ((progress: Progress) => void) | undefined }} Watch
 * @typedef {[x: number, y: number]} Point
 * @typedef {{ sure: boolean, record: any }} Scan the record of the reading combined over the frames so far
 */

/**
 * A camera's work. One `outline` and one `scan` may be under way at once; each takes its frame's pixels away.
 * @typedef {object} Live
 * @property {(frame: ImageData) => Promise<Point[] | null>} outline the grid's corners, clockwise
 * @property {(command: Command, frame: ImageData, options: Options) => Promise<Scan | null>} scan
 * @property {() => void} close
 */

/**
 * @typedef {object} Backend
 * @property {(command: Command, body: Blob | string, options: Options, watch: Watch) => Promise<any[]>} run
 * @property {() => Live} live
 */

const local = document.querySelector('meta[name="engine"][content="wasm"]') !== null;
const { backend } = await (local ? import("./wasm/backend.js") : import("./http.js"));

export const engine = {
  /** Whether the work is done in this browser, so that photos never leave the device. */
  local,

  /**
   * Runs a command on what a file would hold. Rejects with the signal's reason, or with an `EngineError`.
   * @param {Command} command
   * @param {Blob | string} body
   * @param {Options} [options] the command line's options, without their leading dashes
   * @param {Watch} [watch]
   * @returns {Promise<any[]>} a record for each puzzle, and for each failure
   */
  run: (command, body, options = {}, watch = {}) => backend.run(command, body, options, watch),

  live: backend.live,
};
