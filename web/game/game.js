// One puzzle being worked on, with its undo history.

import { changesBetween, withChanges } from "./changes.js";
import { digitOf, withDigit } from "./digits.js";
import { cluesAsText, hasProgress, positionOf } from "./position.js";

/** @import { PuzzleRecord, Reading } from "../records.js" */
/** @import { Changes } from "./changes.js" */
/** @import { Position } from "./position.js" */

/**
 * @typedef {object} Photo
 * @property {string} picture The straightened grid, as a data: URL.
 * @property {string} written The handwritten digits that were read in it.
 * @property {string} [printed] The clues that plainly show in it.
 * @property {Reading["corrected"]} corrected Where the rules overruled what the reader saw.
 * @property {string[]} [outside] The cells that it does not show.
 * @property {string[]} [covered] Those that something hides.
 * @property {boolean} [unreadRules] Whether it shows signs of rules that were not read.
 */

/**
 * What a game was read from. Never stored.
 *
 * @typedef {object} Source
 * @property {Blob | string} file
 * @property {PuzzleRecord[]} records
 * @property {boolean} displayable Whether the browser can show it.
 * @property {number} [chosen] Which of the records was opened last.
 */

const UNDO_DEPTH = 500;

/** `crypto.randomUUID` is missing over plain HTTP, as on a home network. */
export const newId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("-");

export class Game {
  /** @type {Source | null} */
  source = null;
  /** @type {Reading | undefined} Where the puzzle lies in its source. */
  reading;

  /**
   * @param {object} game
   * @param {Position} game.position
   * @param {"review" | "play"} game.stage Whether the clues are still being checked or typed.
   * @param {Photo | null} [game.photo]
   * @param {string} [game.id]
   * @param {number} [game.started] Milliseconds since 1970.
   * @param {number} [game.updated]
   * @param {boolean} [game.played] Whether it holds work of the player's, which only they may drop.
   * @param {Changes[]} [game.past] Each leads one move back.
   * @param {Changes[]} [game.future]
   */
  constructor({ position, stage, photo = null, id = newId(), started = Date.now(), ...rest }) {
    this.position = position;
    this.stage = stage;
    this.photo = photo;
    this.id = id;
    this.started = started;
    this.updated = rest.updated ?? started;
    this.played = rest.played ?? false;
    this.past = rest.past ?? [];
    this.future = rest.future ?? [];
    /** The position that storage held when this tab last looked. What differs from it is this tab's own work. */
    this.base = position;
  }

  /**
   * @param {PuzzleRecord} record
   * @param {Source | null} [source]
   */
  static from(record, source = null) {
    const { reading, status } = record;
    const position = positionOf(record);
    const photo = reading?.straightened && {
      picture: reading.straightened,
      written: position.entries,
      printed: position.doubtful.reduce((grid, cell) => withDigit(grid, cell, 0), position.givens),
      corrected: reading.corrected,
      outside: reading.outside ?? [],
      covered: reading.covered ?? [],
      unreadRules: reading.unread_rules ?? false,
    };
    const game = new Game({
      position,
      stage: reading || status !== "unique" ? "review" : "play",
      photo: photo || null,
    });
    return Object.assign(game, { source, reading });
  }

  /** @param {Position} position */
  moveTo(position) {
    const back = changesBetween(position, this.position);
    if (!back.length) return;
    this.past = [...this.past.slice(1 - UNDO_DEPTH), back];
    this.future = [];
    this.position = position;
    // Correcting the clues is not playing, but digits and notes are the player's own in the review too.
    const wrote = hasProgress(position) && back.some(([field]) => field === "entries" || field === "marks");
    this.played ||= this.stage === "play" || wrote;
  }

  undo() {
    this.#shift(this.past, this.future);
  }

  redo() {
    this.#shift(this.future, this.past);
  }

  /**
   * Takes in what another tab has stored, and makes this tab's unsaved moves again on top of it.
   *
   * @param {Game} stored
   * @returns {boolean} Whether there was anything new.
   */
  catchUpWith(stored) {
    const { base, position } = this;
    this.base = stored.position;
    if ([base, position].some((known) => !changesBetween(known, stored.position).length)) return false;
    const own = changesBetween(base, position);
    Object.assign(this, { position: stored.position, past: stored.past, future: stored.future });
    this.played ||= stored.played;
    // Moves cannot be carried over to other clues. The other tab's position is then one Undo away.
    const samePuzzle = cluesAsText(base) === cluesAsText(stored.position);
    if (own.length) this.moveTo(samePuzzle ? withChanges(stored.position, own) : position);
    return true;
  }

  /**
   * Whether the digit that this cell holds, or else the last that it held, is the player's.
   *
   * @param {number} cell
   */
  isHandwritten(cell) {
    const { givens, entries } = this.position;
    if (digitOf(givens[cell]) || digitOf(entries[cell])) return digitOf(entries[cell]) > 0;
    const held = this.past
      .flat()
      .findLast(([field, at, value]) => at === cell && (field === "givens" || field === "entries") && digitOf(value));
    return held?.[0] === "entries";
  }

  /**
   * @param {Changes[]} from
   * @param {Changes[]} to
   */
  #shift(from, to) {
    const changes = from.pop();
    if (!changes) return;
    const position = withChanges(this.position, changes);
    to.push(changesBetween(position, this.position));
    this.position = position;
  }
}
