//! What the readers make of their input.

use std::sync::Arc;

use super::{ParseError, Problem};
use crate::{Puzzle, rules};

/// A puzzle or an error, with what stood beside it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Item {
    pub(crate) puzzle: Result<AnyPuzzle, ParseError>,
    /// A second grid, such as a solution or someone's attempt at one. It may contradict the givens.
    pub(crate) answer: Option<Result<rules::Grid, ParseError>>,
    /// The row of a table that it came from, if the settings ask for that.
    pub(crate) row: Option<TableRow>,
}

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "long lists are classic, and must not pay for a box each")]
pub(crate) enum AnyPuzzle {
    Classic(Puzzle),
    Variant(rules::Puzzle),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TableRow {
    /// The header's fields, or none.
    pub(crate) names: Arc<[String]>,
    pub(crate) fields: Vec<String>,
}

impl AnyPuzzle {
    pub(crate) fn into_variant(self) -> rules::Puzzle {
        match self {
            Self::Classic(puzzle) => (&puzzle).into(),
            Self::Variant(puzzle) => puzzle,
        }
    }

    pub(super) fn into_classic(self) -> Result<Puzzle, ParseError> {
        match self {
            Self::Classic(puzzle) => Ok(puzzle),
            Self::Variant(puzzle) => puzzle.classic().ok_or(Problem::NotClassic.into()),
        }
    }
}

impl From<Puzzle> for AnyPuzzle {
    fn from(puzzle: Puzzle) -> Self {
        Self::Classic(puzzle)
    }
}

impl From<rules::Puzzle> for AnyPuzzle {
    fn from(puzzle: rules::Puzzle) -> Self {
        match puzzle.rules().is_classic().then(|| puzzle.classic()).flatten() {
            Some(classic) => Self::Classic(classic),
            None => Self::Variant(puzzle),
        }
    }
}

impl<P: Into<AnyPuzzle>> From<Result<P, ParseError>> for Item {
    fn from(puzzle: Result<P, ParseError>) -> Self {
        Self { puzzle: puzzle.map(Into::into), answer: None, row: None }
    }
}

impl From<ParseError> for Item {
    fn from(error: ParseError) -> Self {
        Self { puzzle: Err(error), answer: None, row: None }
    }
}
