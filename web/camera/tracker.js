// What is known of the grid in view: where it is, from quick outlines, and what it holds, from slower scans.

import { alignedWith } from "./geometry.js";
import { answersOf } from "./overlay.js";

/** @typedef {import("../engine/index.js").Point} Point */

/** A grid is still taken to be there this long after its last outline, so that one blurred frame does not flicker. */
const GRACE_MS = 400;
/** A reading that stays unsure for this long gets advice. */
const PATIENCE_MS = 5000;
/** A blurred frame may misread this many clues of a puzzle that is already solved. */
const MOST_MISREAD = 3;

export class Tracker {
  /** @type {Point[] | null} */
  corners = null;
  /** @type {{ givens: string, answers: import("./overlay.js").Answer[] } | null} */
  solved = null;
  #firstSeen = 0;
  #lastSeen = 0;

  /** @type {(corners: Point[] | null, now: number) => void} */
  outlined(corners, now) {
    if (corners) {
      if (!this.corners) this.#firstSeen = now;
      this.corners = alignedWith(corners, this.corners ?? corners);
      this.#lastSeen = now;
    } else if (now - this.#lastSeen > GRACE_MS) {
      this.corners = null;
      this.solved = null;
    }
  }

  /** Only a sure reading is ever drawn, and it is dropped as soon as another puzzle is read. */
  scanned(/** @type {import("../engine/index.js").Scan} */ { sure, record }) {
    if (!this.corners || !record.reading) return;
    this.corners = alignedWith(this.corners, record.reading.corners);
    const misread = [...(this.solved?.givens ?? "")].filter((digit, cell) => digit !== record.givens[cell]);
    if (sure && record.solution) this.solved = { givens: record.givens, answers: answersOf(record) };
    else if (misread.length > MOST_MISREAD) this.solved = null;
  }

  /** @param {number} now @returns {"searching" | "reading" | "struggling" | "solved"} */
  state(now) {
    if (!this.corners) return "searching";
    if (this.solved) return "solved";
    return now - this.#firstSeen > PATIENCE_MS ? "struggling" : "reading";
  }
}
