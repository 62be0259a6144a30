//! Text to puzzles and back.
//!
//! [`parse`] reads puzzles as people have them: on one line or nine, framed or not, in the files of Sudoku programs,
//! in spreadsheets, or pasted from code. The form is told from the bytes. What cannot be read for certain is refused,
//! with its place. [`Parser`] does the same for a stream, and [`write()`] writes the file forms.
//!
//! ```
//! let text = "Monday's puzzle
//!     ...4...92 \n ..1.59.8. \n ...6.7... \n .3....67. \n ..68.45.. \n .94....1. \n ...1.2... \n .5.98.3.. \n 21...5...";
//! let puzzles = sudokulens::format::parse(text.as_bytes());
//! assert_eq!(puzzles[0].as_ref().map(|puzzle| puzzle.givens().filled().len()), Ok(28));
//! ```

// Bytes become `lines`. A line holds whole puzzles (`inline`), or brackets (`code`), or a `row`; rows gather in a
// `block`, whose `layout` gives grids of `symbol`s. The `reader` sends each line its way.
mod block;
mod code;
mod error;
mod inline;
mod layout;
mod line;
mod lines;
mod parser;
mod progress;
mod reader;
mod row;
mod symbol;
#[cfg(feature = "spreadsheets")]
mod workbook;
mod write;

pub use error::{ParseError, Place, Problem};
pub use parser::Parser;
pub use write::{Form, write};

use crate::Puzzle;

/// A puzzle, or why one could not be read.
type Parsed = Result<Puzzle, ParseError>;

/// Every puzzle in the bytes of a file, in order, with an error in the place of each that cannot be read.
///
/// The result is never empty: a file with no puzzle gives one error.
pub fn parse(bytes: &[u8]) -> Vec<Result<Puzzle, ParseError>> {
    let mut parser = Parser::new();
    parser.push(bytes);
    parser.finish();
    std::iter::from_fn(|| parser.take()).collect()
}
