//! Statuses: of a puzzle's givens, and of the process.

/// The exit status for a fault in the puzzle or in the player's work.
pub(super) const FAULT: u8 = 1;
/// The exit status for wrong usage, or work that was not done.
pub(crate) const FAILURE: u8 = 2;

/// What the givens allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// There is exactly one solution.
    Unique,
    /// There are several solutions.
    Multiple,
    /// There is no solution.
    Unsolvable,
    /// There is a solution, and no other was looked for.
    Solved,
    /// The input could not be read, or the work was not done: see [`Record::error`](super::Record::error).
    Error,
}

impl Status {
    /// In the order of a run's summary.
    pub(crate) const ALL: [Self; 5] = [Self::Unique, Self::Solved, Self::Multiple, Self::Unsolvable, Self::Error];

    /// From the number of solutions found, by a search that stopped at the first or that went on.
    pub(super) fn of(solutions: u64, stopped_at_first: bool) -> Self {
        match solutions {
            0 => Self::Unsolvable,
            1 if stopped_at_first => Self::Solved,
            1 => Self::Unique,
            _ => Self::Multiple,
        }
    }

    /// The exit status for a puzzle whose command was done, or was refused on account of this status.
    pub(super) fn exit_status(self, refused: bool) -> u8 {
        if refused || self == Self::Unsolvable { FAULT } else { 0 }
    }

    /// The word that JSON records use, such as `unique`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Unsolvable => "unsolvable",
            Self::Solved => "solved",
            Self::Error => "error",
        }
    }
}
