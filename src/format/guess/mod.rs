//! Classic puzzles as people type and paste them. Nothing announces their form, so it is told from their shape.
//!
//! A line holds whole puzzles (`inline`), or brackets (`code`), or a `row`; rows gather in a `block`, whose `layout`
//! gives grids of `symbol`s. The `guesser` sends each line its way, and `held` joins a grid to what follows it.

mod abreast;
mod block;
mod code;
mod guesser;
mod held;
mod inline;
mod layout;
mod remarks;
mod row;
mod slips;
mod symbol;

use std::sync::Arc;

#[cfg(feature = "exchange")]
pub(super) use code::split_string;
pub(super) use guesser::Guesser;
#[cfg(any(feature = "exchange", feature = "spreadsheets"))]
pub(super) use inline::NEAR_MISSES;
#[cfg(feature = "exchange")]
pub(super) use inline::short_form;
pub(super) use remarks::is_comment;
pub(super) use row::{is_frame, is_rule};
use symbol::Symbol;

use super::line::Line;
use super::{AnyPuzzle, ParseError};
use crate::{Grid, Puzzle};

/// A puzzle, or why one could not be read.
type Parsed = Result<Puzzle, ParseError>;

pub(super) fn is_blank(word: &str) -> bool {
    Symbol::of_word(word).is_blank()
}

pub(super) fn opens_brackets(text: &str) -> bool {
    code::opening(text).is_some()
}

/// The puzzles that a line holds as single words.
pub(super) fn word_puzzles(line: &Arc<Line>) -> Vec<Parsed> {
    inline::puzzles(line, &line.text).0
}

/// The puzzle of a word that is meant as one.
pub(super) fn word_puzzle(word: &str) -> Parsed {
    let line = Line::new(1, word, None);
    inline::word_puzzle(&line, &line.text)
}

/// The first puzzle of a whole text, if anything in it is meant as one.
pub(super) fn first_puzzle(text: &str) -> Option<Result<AnyPuzzle, ParseError>> {
    let mut guesser = Guesser::default();
    text.lines().for_each(|line| guesser.read_line(&Line::new(1, line, None)));
    guesser.end_part();
    guesser.take().map(|item| item.puzzle)
}

/// The grid of 81 fields, or the index of the first that is neither a digit nor a blank.
pub(super) fn grid_of_cells(fields: &[&str]) -> Result<Grid, usize> {
    let mut grid = Grid::EMPTY;
    for (cell, field) in crate::Cell::all().zip(fields) {
        match Symbol::of_word(field.trim()) {
            Symbol::Digit(digit) => grid.set(cell, Some(digit)),
            symbol if symbol.is_blank() => {}
            _ => return Err(cell.index()),
        }
    }
    Ok(grid)
}
