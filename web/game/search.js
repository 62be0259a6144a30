// Replays the classroom algorithm's events, forwards and backwards.

import { shapeOf } from "./shape.js";

/** @import { SearchEvent, SearchStats } from "../records.js" */

/** A search can have many millions of events, so they are fetched a page at a time. */
export const PAGE = 5000;

/** The classroom algorithm is for classic puzzles. */
const { cellNamed, emptyGrid } = shapeOf({});

export class Search {
  /** The digits that the search has written. */
  digits = [...emptyGrid].map(Number);
  /** How many events have been played. */
  played = 0;
  /** @type {SearchStats | null} The counts for the whole search, if the replay has skipped to its end. */
  skipped = null;
  /** The events in hand, and how many come before them. */
  #page;
  #before = 0;

  /** @param {SearchEvent[]} firstPage */
  constructor(firstPage) {
    this.#page = firstPage;
  }

  /** @returns {SearchEvent | undefined} */
  get latest() {
    return this.#page[this.played - this.#before - 1];
  }

  get over() {
    return this.skipped !== null || (this.#page.length < PAGE && this.#ahead === 0);
  }

  get #ahead() {
    return this.#before + this.#page.length - this.played;
  }

  /**
   * Where the page that a move needs begins. Pages overlap, so that the latest event is always in hand.
   *
   * @param {1 | -1} way
   * @returns {number | null} Null if the one in hand will do.
   */
  pageFor(way) {
    if (way > 0) return this.#ahead || this.over ? null : this.played - 1;
    return this.#before && this.played - this.#before < 2 ? Math.max(this.played - PAGE / 2, 0) : null;
  }

  /**
   * @param {number} before
   * @param {SearchEvent[]} page
   */
  turnTo(before, page) {
    this.#before = before;
    this.#page = page;
  }

  /** @param {number} most It stops at the end of the page. */
  advance(most) {
    for (let left = Math.min(most, this.#ahead); left > 0; left--) {
      this.played++;
      this.#apply("place");
    }
  }

  retreat() {
    this.#apply("undo");
    this.played = Math.max(this.played - 1, 0);
  }

  /**
   * @param {string} solution
   * @param {SearchStats} stats
   */
  skipTo(solution, stats) {
    this.digits = [...solution].map(Number);
    this.skipped = stats;
    this.turnTo(this.played, []);
  }

  /** @param {"place" | "undo"} writing Going back, it is an undo that puts its digit in. */
  #apply(writing) {
    const { latest } = this;
    if (latest && latest.event !== "try")
      this.digits[cellNamed(latest.cell)] = latest.event === writing ? latest.digit : 0;
  }
}
