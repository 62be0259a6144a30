//! What can be asked of the generator, and what comes back.

use std::fmt;

use super::Symmetry;
use super::lesson::Lesson;
use crate::collect::{ClueRange, RatingRange};
use crate::logic::{Level, Technique, TechniqueSet};
use crate::random::Random;
use crate::rate::{Label, Rating};
use crate::rules::Rules;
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
    /// The techniques up to this level finish it, and it needs one of the level's own. It has no given that they can do
    /// without.
    pub level: Option<Level>,
    /// These, with any of the `level`, finish it, and it needs the hardest. It has no given that they can do without.
    pub techniques: TechniqueSet,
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
        Self {
            seed,
            difficulty: None,
            needs: None,
            level: None,
            techniques: TechniqueSet::EMPTY,
            symmetry: Symmetry::None,
            rating: None,
            clues: None,
            pattern: None,
        }
    }

    /// Whether any minimal puzzle of the symmetry will do.
    pub(crate) fn is_plain(&self) -> bool {
        *self == Self { symmetry: self.symmetry, ..Self::new(self.seed) }
    }

    pub(super) fn chooses_techniques(&self) -> bool {
        self.level.is_some() || self.techniques != TechniqueSet::EMPTY
    }

    /// Each puzzle has a random stream of its own, so it does not matter which thread makes it. What is asked for is
    /// stirred in, or one seed's easy and medium puzzles would share their solutions.
    pub(super) fn random(&self, index: usize) -> Random {
        let asked = [self.difficulty.map(Label::id), self.needs.map(Technique::id), self.level.map(Level::id)];
        let ids = asked.into_iter().flatten().chain(self.techniques.iter().map(Technique::id));
        let seed = ids.flat_map(str::bytes).fold(self.seed, |seed, byte| Random::stream(seed, byte.into()).next_u64());
        Random::stream(seed, index as u64)
    }

    /// Its lesson for classic puzzles, unless they are sure never to be found.
    pub(super) fn classic_lesson(&self) -> Result<Option<Lesson>, GenerateError> {
        let lesson = Lesson::of(self, Rules::classic())?;
        let fits = |technique: Technique| match self.difficulty {
            None => true,
            Some(Label::Easy) => technique <= Technique::HiddenSingle,
            Some(Label::Medium) => (Technique::HiddenSingle..=Technique::HiddenPair).contains(&technique),
            Some(Label::Hard) => !technique.is_single() && technique.level() < Level::Extreme,
            Some(Label::Diabolical) => technique > Technique::HiddenTriple,
        };
        if lesson.is_some_and(|lesson| !lesson.practised().any(fits)) {
            Err(GenerateError::Contradictory)
        } else if self.is_bounded() && self.is_out_of_bounds() {
            Err(GenerateError::OutOfBounds)
        } else {
            Ok(lesson)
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
    /// The techniques chosen cannot finish a puzzle of that kind, or lack the one that it is to need.
    Unsuited,
    /// No puzzle that hard was found on so small a board. Singles finish every plain 4×4.
    TooSmall,
    /// A rating, a number of givens or a pattern was asked of a puzzle that is not classic.
    ClassicOnly,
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
            Self::Unsuited => f.write_str("those techniques do not suit a puzzle of that kind"),
            Self::TooSmall => f.write_str("the board is too small for so hard a puzzle"),
            Self::ClassicOnly => f.write_str("only classic puzzles are made by rating, number of givens or pattern"),
        }
    }
}

impl std::error::Error for GenerateError {}
