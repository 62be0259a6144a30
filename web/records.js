// The shapes of the engine's records, which docs/records.md explains. Grids are 81 digits; cells are "r3c4".

/** @typedef {{cell: string, digit: number}} Candidate */

/**
 * @typedef {object} Evidence
 * @property {string[]} [focus] Houses to look at: "r3", "c4" or "b5".
 * @property {{house: string, role: "base" | "cover"}[]} [houses]
 * @property {string[]} [cells]
 * @property {(Candidate & {role: "key" | "on" | "off" | "fin"})[]} [candidates]
 * @property {{from: Candidate[], to: Candidate[], strong: boolean}[]} [links]
 */

/**
 * @typedef {object} Step
 * @property {string} [technique]
 * @property {string} [name]
 * @property {string} where
 * @property {string} text
 * @property {Candidate[]} place
 * @property {Candidate[]} eliminate
 * @property {Evidence} evidence
 */

/**
 * @typedef {object} Reading
 * @property {[x: number, y: number][]} corners
 * @property {[x: number, y: number][]} mesh
 * @property {[width: number, height: number]} size
 * @property {string[]} doubtful
 * @property {string[]} marked
 * @property {{cell: string, seen: number, taken: number}[]} corrected
 * @property {string} [straightened] A data: URL of the nine by nine cells, upright.
 * @property {number} [page]
 */

/** @typedef {{cell: string, entered: number, doubtful?: boolean}} Mistake */
/** @typedef {{calls: number, digits_tried: number}} SearchStats */
/** @typedef {Candidate & SearchStats & {event: "try" | "place" | "undo"}} SearchEvent */
/** @typedef {{se: number, label: string, hardest?: string, hardest_name?: string}} Rating */

/**
 * @typedef {object} Richter
 * @property {number | null} eta Null when only a lower bound is known.
 * @property {number} low
 * @property {number | null} high
 * @property {string} band
 * @property {number} trajectories
 * @property {number} solved
 * @property {number} horizon
 * @property {boolean} [provisional]
 */

/**
 * @typedef {object} PuzzleRecord
 * @property {string} source
 * @property {number} index
 * @property {"unique" | "multiple" | "unsolvable" | "solved" | "error"} status
 * @property {string} givens Absent from an error record.
 * @property {string} [entries]
 * @property {string[]} [marks]
 * @property {string} [message]
 * @property {{kind: string, message: string}} [error]
 * @property {Reading} [reading]
 * @property {string} [solution]
 * @property {string[]} [clashes]
 * @property {string[]} [suspects]
 * @property {"one" | "all"} [remove]
 * @property {number} [count]
 * @property {boolean} [exhaustive]
 * @property {string[]} [solutions]
 * @property {string[]} [differing]
 * @property {Mistake[]} [mistakes]
 * @property {string[]} [struck]
 * @property {boolean} [complete]
 * @property {string[]} [candidates]
 * @property {Step[]} [steps]
 * @property {boolean} [finished]
 * @property {string} [reached]
 * @property {string} [next_technique]
 * @property {SearchStats} [stats]
 * @property {SearchEvent[]} [events]
 * @property {Rating} [rating]
 * @property {Richter} [richter]
 * @property {string} [seed]
 */

export {};
