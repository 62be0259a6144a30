// The WebAssembly engine's JavaScript API. It works on the thread that calls it; the page calls it from workers.

import { EngineError } from "../error.js";
import { loadMessages } from "../messages.js";
import { loadModule, withRequest } from "./bindings.js";
import { atFullSize, compressStraightened, decode } from "./pixels.js";

export { EngineError };

/**
 * @typedef {import("../options.js").Command} Command
 * @typedef {import("../options.js").Options} Options
 * @typedef {import("../../records.js").PuzzleRecord} PuzzleRecord
 * @typedef {import("../index.js").Point} Point
 * @typedef {import("../index.js").Progress} Progress
 * @typedef {import("./bindings.js").Bindings} Bindings
 */

/**
 * @typedef {object} Scanner
 * @property {(command: Command, frame: ImageData, options?: Options) => Promise<Scan | null>} scan
 *   adds a frame, and runs the command on the reading so far; `null` if the frame shows no puzzle
 * @typedef {{ sure: boolean, record: PuzzleRecord }} Scan
 */

/** How PDF, TIFF and workbooks start. They have pages, which a browser's own decoder would lose. */
const DOCUMENT = /%PDF-|^(II[*+]\0|MM\0[*+]|PK.{2}[^\x20-\x7e]|ÐÏ)/s;
const HEIC = /^.{4}ftyp/s;
/** How JPEG, PNG, GIF and WebP start. Every browser decodes them, unless they are damaged. */
const PICTURE = /^(\xff\xd8|\x89PNG|GIF8[79]a|RIFF.{4}WEBP)/s;

/** Fetches and compiles the module. */
export async function load() {
  return new Sudokulens(await loadModule("core"));
}

class Sudokulens {
  #core;

  /** @param {Bindings} core */
  constructor(core) {
    this.#core = core;
  }

  /**
   * Runs a command. Rejects with an `EngineError` for a wrong option; an input that fails gets an error record.
   * @param {Command} command
   * @param {string | Blob | ImageData} [input] a puzzle as text, any file that the command line reads, or pixels
   * @param {Options} [options] the command line's options, without their leading dashes
   * @param {{ onProgress?: (progress: Progress) => void }} [watch]
   * @returns {Promise<PuzzleRecord[]>}
   */
  async run(command, input = "", options = {}, { onProgress } = {}) {
    /** @type {import("./bindings.js").Listener} */
    const listener = { progress: (done, total) => onProgress?.({ done, total: total ?? null }) };
    /** @type {(module: Bindings, bytes: Uint8Array) => PuzzleRecord[]} */
    const onBytes = (module, bytes) => withRequest(module, command, options, (it) => it.onBytes(bytes, listener));
    /** @type {(pixels: ImageData, options: Options) => PuzzleRecord[]} */
    const onPixels = (pixels, options) =>
      withRequest(this.#core, command, options, (it) => it.onPixels(this.#copyIn(pixels), listener));

    if (typeof input === "string") return onBytes(this.#core, new TextEncoder().encode(input));
    if (!(input instanceof Blob)) return compressStraightened(onPixels(input, options));

    const start = String.fromCharCode(...new Uint8Array(await input.slice(0, 1024).arrayBuffer()));
    const decoded = DOCUMENT.test(start) ? null : await decode(input);
    if (decoded) return compressStraightened(atFullSize(decoded, options, onPixels));
    if (PICTURE.test(start)) return [await damagedPicture(options)];
    const module = DOCUMENT.test(start) || HEIC.test(start) ? await loadDocuments(options) : this.#core;
    return onBytes(module, new Uint8Array(await input.arrayBuffer()));
  }

  /**
   * The corners of the grid in a frame, clockwise. It reads no digit, so it keeps up with a video.
   * @param {ImageData} frame
   * @returns {Point[] | null}
   */
  outline(frame) {
    return JSON.parse(this.#core.outline(this.#copyIn(frame)));
  }

  /** @returns {Scanner} a reader that combines the frames of one video */
  scanner() {
    const scanner = new this.#core.Scanner();
    return {
      scan: async (command, frame, options = {}) => {
        const scan = withRequest(this.#core, command, options, (it) => scanner.scan(it, this.#copyIn(frame)));
        if (scan) await compressStraightened([scan.record]);
        return scan;
      },
    };
  }

  /** @param {ImageData} pixels */
  #copyIn({ width, height, data }) {
    return new this.#core.Pixels(width, height, data);
  }
}

/** @param {Options} options */
async function loadDocuments(options) {
  try {
    return await loadModule("documents");
  } catch {
    throw new EngineError("not-downloaded", await say("site-needs-network", options));
  }
}

/** @param {Options} options */
async function damagedPicture(options) {
  const error = { kind: "damaged", message: await say("site-damaged-picture", options) };
  return /** @type {PuzzleRecord} */ ({ source: "upload", index: 1, status: "error", error });
}

/** @type {(id: string, options: Options) => Promise<string>} */
const say = async (id, { lang }) => (await loadMessages(/^fr\b/i.test(String(lang)) ? "fr" : "en"))(id);
