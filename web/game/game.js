// One puzzle being worked on, with its undo history.

import { positionOf } from "./position.js";

/** @import { PuzzleRecord, Reading } from "../records.js" */
/** @import { Position } from "./position.js" */

/**
 * @typedef {object} Photo
 * @property {string} picture The straightened grid, as a data: URL.
 * @property {string} written The handwritten digits that were read in it.
 * @property {Reading["corrected"]} corrected Where the rules overruled what the reader saw.
 */

/** @typedef {{file: Blob | string, records: PuzzleRecord[]}} Source What a game was read from. Never stored. */

const UNDO_DEPTH = 500;

export class Game {
  /** @type {Position[]} */
  #past = [];
  /** @type {Position[]} */
  #future = [];
  /** @type {Source | null} */
  source = null;
  /** @type {Reading | undefined} Where the puzzle lies in its source. */
  reading;

  /**
   * @param {object} game
   * @param {Position} game.position
   * @param {"review" | "play"} game.stage Whether the clues are still being checked or typed.
   * @param {Photo | null} [game.photo]
   * @param {number} [game.started] Milliseconds since 1970; also tells saved games apart.
   */
  constructor({ position, stage, photo = null, started = Date.now() }) {
    this.position = position;
    this.stage = stage;
    this.photo = photo;
    this.started = started;
  }

  /**
   * @param {PuzzleRecord} record
   * @param {Source | null} [source]
   */
  static from(record, source = null) {
    const { reading, status } = record;
    const position = positionOf(record);
    const picture = reading?.straightened;
    const game = new Game({
      position,
      stage: reading || status !== "unique" ? "review" : "play",
      photo: picture ? { picture, written: position.entries, corrected: reading.corrected } : null,
    });
    return Object.assign(game, { source, reading });
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {Position} position */
  moveTo(position) {
    if (JSON.stringify(position) === JSON.stringify(this.position)) return;
    this.#past = [...this.#past.slice(1 - UNDO_DEPTH), this.position];
    this.#future = [];
    this.position = position;
  }

  undo() {
    this.#shift(this.#past, this.#future);
  }

  redo() {
    this.#shift(this.#future, this.#past);
  }

  /**
   * @param {Position[]} from
   * @param {Position[]} to
   */
  #shift(from, to) {
    const position = from.pop();
    if (!position) return;
    to.push(this.position);
    this.position = position;
  }
}
