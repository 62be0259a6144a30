//! Every kind of Sudoku: killer, jigsaw, diagonal, windoku, samurai, and sizes from 4×4 to 16×16.
//!
//! The types at the crate's root are for classic 9×9 grids. Their namesakes here serve any [`Rules`].
//!
//! ```
//! use sudokulens::variant::{Cage, Grid, Puzzle, Rules};
//!
//! let cage = Cage::new(["r1c1".parse()?, "r1c2".parse()?], Some(3));
//! let rules = Rules::sized(4)?.with_diagonals().with_cages([cage])?;
//! let puzzle = Puzzle::new(rules.clone(), &Grid::parse(&rules, "0004 0000 0000 0000")?)?;
//! assert_eq!(puzzle.givens().to_string(), "0004000000000000");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use crate::format::{ParseError, Parser};
#[cfg(feature = "logic")]
pub use crate::generate::variant::{Generated, Variety, VarietyError, generate, generate_one};
#[cfg(feature = "logic")]
pub use crate::logic::wide::{
    Evidence, Explanation, Link, Position, Step, all_steps, explain, explain_shortest, hint, steps_to_digit,
};
#[cfg(feature = "logic")]
pub use crate::rate::grade::{Grade, grade};
pub use crate::rules::{
    Cage, Candidate, Cell, CellSet, Cells, Digit, DigitSet, Digits, Grid, GridError, House, HouseKind, Kind, MAX_SIZE,
    MIN_SIZE, Puzzle, Rules, RulesError,
};
pub use crate::solve::variant::{Diagnosis, Outcome, Solver, Tally, diagnose, solve};

/// Every puzzle of any kind in the bytes of a file, in order, with an error in the place of each that cannot be read.
///
/// The result is never empty. The formats that state rules need the feature `exchange`.
pub fn parse(bytes: &[u8]) -> Vec<Result<Puzzle, ParseError>> {
    let mut parser = Parser::new();
    parser.push(bytes);
    parser.finish();
    std::iter::from_fn(|| parser.take_variant()).collect()
}

/// The puzzle with its rules, entries and marks, as a line of JSON that [`parse`] reads.
#[cfg(feature = "exchange")]
pub fn to_json(puzzle: &Puzzle) -> String {
    crate::format::Form::Json.part_of(puzzle).unwrap_or_default()
}
