// The shapes of the engine's records. Made from src/report/json by `UPDATE_SNAPSHOTS=1 cargo test --lib schema`.

/**
 * The result of a command for one puzzle, or for an input that failed. Cells are "r3c4".
 * @typedef {object} PuzzleRecord
 * @property {string[]} [candidates] The candidates before the first step, or the true candidates: a string of digits a cell.
 * @property {string} [canonical] The least form of the givens under Sudoku's symmetries.
 * @property {string[]} [clashes] The cells whose digit stands twice in a house.
 * @property {boolean} [complete] Whether the grid is full and right.
 * @property {Conflict} [conflict] Why the rules themselves allow no solution.
 * @property {number} [count] The number of solutions found.
 * @property {string[]} [differing] The cells that are not the same in all solutions.
 * @property {string} [entries] The player's digits.
 * @property {RecordError} [error]
 * @property {SearchEvent[]} [events]
 * @property {boolean} [exhaustive] Whether those are all of them.
 * @property {boolean} [finished] Whether the steps fill the grid.
 * @property {string} givens The printed digits, a character a cell, with 0 for a blank. Absent from an error record.
 * @property {number} index The puzzle's place in its input, from 1.
 * @property {RecordLayout} [layout] With the option "layout".
 * @property {Record<string, string>} [links] With the option "links": by site, an address that opens the position there.
 * @property {string[]} [marks] The player's pencil marks, a string of digits a cell.
 * @property {string} [marks_taken] How the command took them: as full "candidates", as "notes" that rule nothing out, or as a Sukaku's "clues".
 * @property {string} [message] What the user should be told, in the chosen language.
 * @property {string} [minimal] The givens, less those that can be spared.
 * @property {Mistake[]} [mistakes]
 * @property {string} [next_technique] The simplest technique that would go on, where the chosen ones ran out.
 * @property {string} [next_technique_name] Its name, in the record's language.
 * @property {Rating} [rating]
 * @property {string} [reached] The grid after the last step.
 * @property {Reading} [reading]
 * @property {"one" | "all"} [remove] How many of the suspects must go.
 * @property {Richter} [richter]
 * @property {Rules} [rules] Absent for a classic puzzle.
 * @property {string} [seed] As a string, because JavaScript's numbers would round it.
 * @property {string} [solution]
 * @property {string[]} [solutions]
 * @property {string} source The input's name: "-" for standard input, "argument" for a typed puzzle.
 * @property {SearchStats} [stats]
 * @property {"unique" | "solved" | "multiple" | "unsolvable" | "error"} status How many solutions the givens have.
 * @property {Step[]} [steps]
 * @property {string[]} [struck] The cells whose marks lack the true digit.
 * @property {string[]} [suspects] Givens whose removal would allow a solution.
 * @property {boolean} [to_digit] True for a hint whose steps follow one another to a digit. Those of other hints each stand alone.
 * @property {string[]} [unique_as] The kinds under whose rules there would be just one solution.
 */

/**
 * Cells in which no digit repeats.
 * @typedef {object} Cage
 * @property {string[]} cells
 * @property {number} [sum]
 */

/**
 * Cells with a sum: a cage, or a group that the step derives.
 * @typedef {object} CageRole
 * @property {string[]} cells
 * @property {"base" | "cover"} role The step works on a "base", and adds up the "cover".
 * @property {number} [sum]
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
 * A fault in a puzzle's sums or shapes.
 * @typedef {object} Conflict
 * @property {string[]} cells Those of the cages or the house at fault; none if it is the whole board.
 * @property {string} kind "cage-sum", "cage-digits", "total", "cages" or "layout".
 */

/**
 * An unclear digit or sum that the rules decided. 0 is a blank.
 * @typedef {object} Correction
 * @property {string} cell
 * @property {number} seen
 * @property {number} taken
 */

/**
 * An unclear edge that the rules decided.
 * @typedef {object} EdgeCorrection
 * @property {[string, string]} cells
 * @property {boolean} parted Whether a cage or a region was taken to end between them.
 */

/**
 * What to draw. Unless the whole step is revealed, there is only `focus`.
 * @typedef {object} Evidence
 * @property {CageRole[]} [cages] Absent where there are none.
 * @property {CandidateRole[]} [candidates]
 * @property {string[]} [cells]
 * @property {string[]} focus The houses to look at: "r3", "c4" or "b5".
 * @property {HouseRole[]} [houses]
 * @property {Link[]} [links]
 */

/**
 * Cells that hold each digit once.
 * @typedef {object} House
 * @property {string[]} cells
 * @property {string} house As a step's evidence names it.
 * @property {string} kind "row", "column", "box", "region", "diagonal" or "window".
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
 * @property {Premise} [premise] Only in a forcing chain.
 * @property {boolean} strong
 * @property {Candidate[]} to
 */

/**
 * An entry that differs from the solution.
 * @typedef {object} Mistake
 * @property {string} cell
 * @property {boolean} [doubtful] True if the entry may have been misread, or a given on which the solution depends.
 * @property {number} entered
 */

/**
 * What a link of a forcing chain starts from.
 * @typedef {object} Premise
 * @property {number} branch Which assumption it follows from, counted from 1.
 * @property {boolean} holds Whether `from` is taken to be true.
 * @property {boolean} suffices Whether that is enough, without the other findings of the branch.
 */

/**
 * A puzzle's difficulty: that of its hardest step.
 * @typedef {object} Rating
 * @property {number} [ed] On that scale, the first step.
 * @property {number} [ep] On that scale, the hardest step up to the first digit.
 * @property {string | null} hardest The id of the hardest technique needed. A full grid has none.
 * @property {string | null} hardest_name
 * @property {string} label
 * @property {number} [se] On the Sudoku Explainer scale, which is for classic puzzles only.
 */

/**
 * Where the puzzle lies in its picture, as `[x, y]` in pixels, and how sure the reading is.
 * @typedef {object} Reading
 * @property {[number, number][]} corners Clockwise from the top left, as the puzzle reads upright.
 * @property {Correction[]} corrected
 * @property {EdgeCorrection[]} [corrected_edges]
 * @property {Correction[]} [corrected_sums] The sums that the rules decided, each by its cage's first cell.
 * @property {string[]} [covered] Of those, the ones left blank because something seems to cover them.
 * @property {string[]} doubtful The cells to compare with the picture, for a digit, a sum or an edge.
 * @property {[string, string][]} [doubtful_edges] The neighbours that may, or may not, share a cage or a region.
 * @property {string[]} [doubtful_sums] The first cell of each cage whose sum is in doubt.
 * @property {string[]} marked The cells that hold pencil marks.
 * @property {string[]} [marks] The likeliest reading of the pencil marks, a string of digits a cell.
 * @property {[number, number][]} mesh The crossings of the lines, row by row.
 * @property {string[]} [outside] Of those, the ones left blank because the picture's edge cuts them off.
 * @property {number} [page]
 * @property {string[]} [pivotal] Of those, the ones that could change the solution.
 * @property {[number, number]} size The picture's width and height.
 * @property {string} [straightened] A data: URL of the cells alone, upright.
 * @property {boolean} [unread_rules] Whether the picture shows rules that are not read.
 * @property {string[]} [unsure_marks] The cells whose marks are to be compared with the picture.
 */

/**
 * Why there is no result.
 * @typedef {object} RecordError
 * @property {string} kind Later releases may add kinds.
 * @property {string} message
 */

/**
 * What follows from the rules.
 * @typedef {object} RecordLayout
 * @property {string[][]} combinations For each cage, the sets of digits that make its sum.
 * @property {House[]} houses
 * @property {string[][]} peers For each character of a grid, the cells that cannot hold the same digit.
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
 * The rules of a puzzle that is not classic.
 * @typedef {object} Rules
 * @property {[number, number]} [box] A box's rows and columns.
 * @property {Cage[]} [cages]
 * @property {boolean} [diagonal] Both long diagonals are houses.
 * @property {string} [regions] In place of `box`: a character a cell, naming its region.
 * @property {boolean} [samurai] Five 9×9 grids share their corner boxes, on a 21×21 board.
 * @property {number} size The number of digits, 4 to 16.
 * @property {string} [symbols] How the puzzle prints its digits, if not as 1 to 9 and A to G. For showing only.
 * @property {boolean} [windoku] The four inner 3×3 windows are houses.
 */

/**
 * A house that has a digit already, and the cell that holds it.
 * @typedef {object} SearchClash
 * @property {string} cell
 * @property {string} house
 */

/**
 * One move of a backtracking search, with the counters after it.
 * @typedef {object} SearchEvent
 * @property {number} calls
 * @property {string} cell
 * @property {SearchClash} [clash] Why a digit that is tried does not fit.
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
 * @property {string} [notation] A chain or a wing in Eureka notation.
 * @property {Candidate[]} place
 * @property {boolean} [single] True if its technique fills one cell from a glance.
 * @property {string} [technique]
 * @property {string} text
 * @property {string} [variety] A finer name that players use: "type-1" to "type-6", "x-cycle", "ring" or "wxyz-wing".
 * @property {string} where Where to look, in words.
 */

export {};
