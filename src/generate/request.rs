//! What can be asked of the generator, and what comes back.

use std::fmt;

use super::Symmetry;
use crate::collect::{ClueRange, RatingRange};
use crate::logic::{Level, Technique};
use crate::rate::{Label, Rating};
use crate::{CellSet, Grid, Stopped};

/// The kind of puzzle wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The same request gives the same puzzles, on any machine and any number of threads. A later release may give
    /// others.
    pub seed: u64,
    /// The label of its rating.
    pub difficulty: Option<Label>,
    /// The hardest technique of its explanation: the easier ones get stuck, and no harder one is needed.
    pub needs: Option<Technique>,
    /// The symmetry of its givens.
    pub symmetry: Symmetry,
    /// Its Sudoku Explainer rating.
    pub rating: Option<RatingRange>,
    /// The number of its givens: as few as the range allows.
    pub clues: Option<ClueRange>,
    /// The cells of its givens. Some of them may be spare.
    pub pattern: Option<CellSet>,
}

impl Request {
    /// Any puzzle with one solution and no given to spare.
    pub const fn new(seed: u64) -> Self {
        Self { seed, difficulty: None, needs: None, symmetry: Symmetry::None, rating: None, clues: None, pattern: None }
    }

    /// Refuses what is sure never to be found.
    pub(super) fn check(&self) -> Result<(), GenerateError> {
        match (self.is_contradictory(), self.is_bounded() && self.is_out_of_bounds()) {
            (true, _) => Err(GenerateError::Contradictory),
            (_, true) => Err(GenerateError::OutOfBounds),
            _ => Ok(()),
        }
    }

    /// Whether the technique is sure to put the puzzle outside the difficulty.
    fn is_contradictory(&self) -> bool {
        let (Some(difficulty), Some(technique)) = (self.difficulty, self.needs) else { return false };
        !match difficulty {
            Label::Easy => technique <= Technique::HiddenSingle,
            Label::Medium => (Technique::HiddenSingle..=Technique::HiddenPair).contains(&technique),
            Label::Hard => !technique.is_single() && technique.level() < Level::Extreme,
            Label::Diabolical => technique > Technique::HiddenTriple,
        }
    }
}

/// A new puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub givens: Grid,
    /// Its only solution.
    pub solution: Grid,
    /// Its rating.
    pub rating: Rating,
}

/// Why fewer puzzles were delivered than asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle of that difficulty needs that technique.
    Contradictory,
    /// The work was cancelled, or ran out of time.
    Stopped,
    /// No puzzle has that rating, that number of givens or that pattern, with the rest that was asked.
    OutOfBounds,
}

impl From<Stopped> for GenerateError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Contradictory => f.write_str("no puzzle of that difficulty needs that technique"),
            Self::Stopped => Stopped.fmt(f),
            Self::OutOfBounds => f.write_str("no puzzle has that rating, number of givens or pattern"),
        }
    }
}

impl std::error::Error for GenerateError {}
