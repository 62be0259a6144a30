//! Photograph a Sudoku; get it solved, explained, checked and rated.
//!
//! A photo to a solution:
//!
//! ```
//! # #[cfg(all(feature = "report", feature = "pictures"))] {
//! use sudokulens::{Control, report};
//!
//! let photo = std::fs::read("assets/sample.jpg")?;
//! let records = report::run(report::Command::Solve, "sample", &photo, &Default::default(), &Control::new());
//! let solution = records[0].solution().ok_or("no solution")?;
//! assert!(records[0].doubtful().is_empty() && solution.to_string().starts_with("765438192"));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Or just the solver:
//!
//! ```
//! use sudokulens::{Grid, solve::solve};
//!
//! let givens: Grid = "...4...92..1.59.8....6.7....3....67...68.45...94....1....1.2....5.98.3..21...5...".parse()?;
//! assert!(solve(&givens).unique().is_some());
//! # Ok::<(), sudokulens::NotationError>(())
//! ```
//!
//! | Module | Does | Cargo feature |
//! |---|---|---|
//! | [`solve`], [`mod@format`] | Exact search; text to puzzles and back | none, and no dependency |
//! | [`variant`] | Killer, jigsaw, diagonal, windoku, samurai and other sizes | none; `logic` to explain them |
//! | `logic`, `rate`, `collect`, `generate` | Human techniques; difficulty; canonical forms and filters; new puzzles | `logic` |
//! | `vision` | Pixels to puzzles | `vision`; for files, `pictures`, `heic` and `pdf` |
//! | `report` | The commands, with records in English or French | `report` |
//!
//! `spreadsheets` adds xlsx and ods, and `cli` and `server` make the binary. All are on by default.
//!
//! The library does no I/O and reads no clock of its own. Long work takes a [`Control`], which can stop it.

// A narrow build leaves unread some of what the wording and the shells use. The full build finds real dead code.
#![cfg_attr(not(feature = "server"), allow(dead_code))]

mod control;
#[cfg(feature = "report")]
mod error_kind;
mod grid;
mod parallel;
#[cfg(any(test, feature = "logic"))]
mod random;
mod rules;

pub mod format;
pub mod solve;
pub mod variant;

#[cfg(feature = "logic")]
pub mod collect;
#[cfg(feature = "logic")]
pub mod generate;
#[cfg(feature = "logic")]
pub mod logic;
#[cfg(feature = "logic")]
pub mod rate;
#[cfg(feature = "vision")]
pub mod vision;

#[cfg(feature = "cli")]
mod render;
#[cfg(feature = "report")]
pub mod report;
#[cfg(feature = "report")]
mod wording;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "server")]
mod server;

pub use control::{Control, Progress, Stopped};
pub use grid::{
    Candidate, Cell, CellSet, Cells, Digit, DigitSet, Digits, Grid, House, HouseKind, NotationError, Puzzle,
};
