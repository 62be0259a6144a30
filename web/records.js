// The shapes of the engine's records. Made from src/report/json by `UPDATE_SNAPSHOTS=1 cargo test --lib schema`.

/**
 * The result of a command for one puzzle, or for an input that failed. Cells are "r3c4".
 * @typedef {object} PuzzleRecord
 * @property {string[]} [candidates] The candidates before the first step, a string of digits a cell.
 * @property {string[]} [clashes] The cells whose digit stands twice in a house.
 * @property {boolean} [complete] Whether the grid is full and right.
 * @property {number} [count] The number of solutions found.
 * @property {string[]} [differing] The cells that are not the same in all solutions.
 * @property {string} [entries] The player's digits.
 * @property {RecordError} [error]
 * @property {SearchEvent[]} [events]
 * @property {boolean} [exhaustive] Whether those are all of them.
 * @property {boolean} [finished] Whether the steps fill the grid.
 * @property {string} givens The printed digits, a character a cell, with 0 for a blank. Absent from an error record.
 * @property {number} index The puzzle's place in its input, from 1.
 * @property {string[]} [marks] The player's pencil marks, a string of digits a cell.
 * @property {string} [message] What the user should be told, in the chosen language.
 * @property {Mistake[]} [mistakes]
 * @property {string} [next_technique] The simplest technique that would go on, where the chosen ones ran out.
 * @property {Rating} [rating]
 * @property {string} [reached] The grid after the last step.
 * @property {Reading} [reading]
 * @property {"one" | "all"} [remove] How many of the suspects must go.
 * @property {Richter} [richter]
 * @property {string} [seed] As a string, because JavaScript's numbers would round it.
 * @property {string} [solution]
 * @property {string[]} [solutions]
 * @property {string} source The input's name: "-" for standard input, "argument" for a typed puzzle.
 * @property {SearchStats} [stats]
 * @property {"unique" | "solved" | "multiple" | "unsolvable" | "error"} status How many solutions the givens have.
 * @property {Step[]} [steps]
 * @property {string[]} [struck] The cells whose marks lack the true digit.
 * @property {string[]} [suspects] Givens whose removal would allow a solution.
 */

/**
 * A digit in a cell.
 * @typedef {object} Candidate
 * @property {string} cell
 * @property {number} digit
 */

/**
 * A candidate of a pattern.
 * @typedef {object} CandidateRole
 * @property {string} cell
 * @property {number} digit
 * @property {"key" | "on" | "off" | "fin"} role
 */

/**
 * An unclear cell that the rules decided. 0 is a blank.
 * @typedef {object} Correction
 * @property {string} cell
 * @property {number} seen
 * @property {number} taken
 */

/**
 * What to draw. Unless the whole step is revealed, there is only `focus`.
 * @typedef {object} Evidence
 * @property {CandidateRole[]} [candidates]
 * @property {string[]} [cells]
 * @property {string[]} focus The houses to look at: "r3", "c4" or "b5".
 * @property {HouseRole[]} [houses]
 * @property {Link[]} [links]
 */

/**
 * A house of a pattern.
 * @typedef {object} HouseRole
 * @property {string} house
 * @property {"base" | "cover"} role
 */

/**
 * A link of a chain.
 * @typedef {object} Link
 * @property {Candidate[]} from
 * @property {boolean} strong
 * @property {Candidate[]} to
 */

/**
 * An entry that differs from the solution.
 * @typedef {object} Mistake
 * @property {string} cell
 * @property {boolean} [doubtful] True if the entry may have been misread.
 * @property {number} entered
 */

/**
 * A puzzle's difficulty: that of its hardest step.
 * @typedef {object} Rating
 * @property {string | null} hardest The id of the hardest technique needed. A full grid has none.
 * @property {string | null} hardest_name
 * @property {string} label
 * @property {number} se On the Sudoku Explainer scale.
 */

/**
 * Where the puzzle lies in its picture, as `[x, y]` in pixels, and how sure the reading is.
 * @typedef {object} Reading
 * @property {[number, number][]} corners Clockwise from the top left, as the puzzle reads upright.
 * @property {Correction[]} corrected
 * @property {string[]} doubtful The cells to compare with the picture.
 * @property {string[]} marked The cells that hold pencil marks.
 * @property {string[]} [marks] The likeliest reading of the pencil marks, a string of digits a cell.
 * @property {[number, number][]} mesh The crossings of the lines, row by row.
 * @property {number} [page]
 * @property {[number, number]} size The picture's width and height.
 * @property {string} [straightened] A data: URL of the cells alone, upright.
 * @property {string[]} [unsure_marks] The cells whose marks are to be compared with the picture.
 */

/**
 * Why there is no result.
 * @typedef {object} RecordError
 * @property {string} kind Later releases may add kinds.
 * @property {string} message
 */

/**
 * The Richter rating.
 * @typedef {object} Richter
 * @property {string} band
 * @property {number | null} eta Null when only a lower bound is known.
 * @property {number | null} high
 * @property {number} horizon
 * @property {number} low
 * @property {boolean} provisional
 * @property {number} solved
 * @property {number} trajectories
 */

/**
 * One move of a backtracking search, with the counters after it.
 * @typedef {object} SearchEvent
 * @property {number} calls
 * @property {string} cell
 * @property {number} digit
 * @property {number} digits_tried
 * @property {"try" | "place" | "undo"} event
 */

/**
 * The work of a backtracking search.
 * @typedef {object} SearchStats
 * @property {number} calls
 * @property {number} digits_tried
 */

/**
 * A step, with as much as `reveal` allows.
 * @typedef {object} Step
 * @property {Candidate[]} eliminate
 * @property {Evidence} evidence
 * @property {string} [name]
 * @property {Candidate[]} place
 * @property {string} [technique]
 * @property {string} text
 * @property {string} where Where to look, in words.
 */

export {};
