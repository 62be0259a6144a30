//! Text to puzzles and back.
//!
//! [`parse`] reads puzzles as people have them: on one line or nine, framed or not, in the files of Sudoku programs,
//! in spreadsheets, or pasted from code. The form is told from the bytes. What cannot be read for certain is refused,
//! with its place. [`Parser`] does the same for a stream, and [`write()`] writes the file forms.
//! Killers, jigsaws and other sizes come from [`variant::parse`](crate::variant::parse).
//!
//! ```
//! let text = "Monday's puzzle
//!     ...4...92 \n ..1.59.8. \n ...6.7... \n .3....67. \n ..68.45.. \n .94....1. \n ...1.2... \n .5.98.3.. \n 21...5...";
//! let puzzles = sudokulens::format::parse(text.as_bytes());
//! assert_eq!(puzzles[0].as_ref().map(|puzzle| puzzle.givens().filled().len()), Ok(28));
//! ```

// The `parser` cuts bytes into `lines`, and the `reader` passes each along its `stage`s: the `strict` readers and
// `csv`, then grids of other sizes (`sized`). What none of them takes is left to `guess`.
#[cfg(feature = "exchange")]
mod csv;
mod error;
#[cfg(any(feature = "exchange", feature = "spreadsheets"))]
mod field;
mod guess;
#[cfg(feature = "exchange")]
mod gzip;
mod item;
mod line;
mod lines;
mod names;
mod parser;
mod progress;
mod reader;
mod regions;
mod settings;
mod sized;
mod stage;
#[cfg(feature = "exchange")]
mod strict;
#[cfg(any(feature = "exchange", feature = "spreadsheets"))]
mod table;
#[cfg(feature = "spreadsheets")]
mod workbook;
mod write;

pub use error::{ParseError, Place, Problem};
#[cfg_attr(not(any(feature = "exchange", feature = "spreadsheets")), expect(unused_imports))]
pub(crate) use item::TableRow;
pub(crate) use item::{AnyPuzzle, Item};
pub use parser::Parser;
pub use settings::Dialect;
pub(crate) use settings::Settings;
#[cfg(feature = "report")]
pub(crate) use strict::RulesRecord;
#[cfg(feature = "exchange")]
pub use strict::Site;
pub use write::{Form, write};

use crate::Puzzle;

/// Every classic puzzle in the bytes of a file, in order, with an error in the place of each that cannot be read.
///
/// The result is never empty: a file with no puzzle gives one error.
pub fn parse(bytes: &[u8]) -> Vec<Result<Puzzle, ParseError>> {
    let mut parser = Parser::new();
    parser.push(bytes);
    parser.finish();
    std::iter::from_fn(|| parser.take()).collect()
}
