//! How hard a technique is to learn, and a puzzle to solve.

use std::fmt;

/// How advanced a technique is. As a choice of techniques, a level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// The last empty cell of a house.
    Beginner,
    /// Singles, locked candidates and subsets.
    Expert,
    /// Fish, wings, colouring and uniqueness.
    Master,
    /// Chains and beyond.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Expert, Self::Master, Self::Extreme];

    /// The name used in options and records, such as `expert`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Extreme => "extreme",
        }
    }

    /// The level with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.id() == id)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// A difficulty in a word. The numbers are those of the Sudoku Explainer scale, which labels classic puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Label {
    /// Below 1.5: scanning the boxes is enough.
    Easy,
    /// Below 2.5: no pencil marks are needed.
    Medium,
    /// Below 5.0: subsets, fish, wings and rectangles.
    Hard,
    /// From 5.0: mostly chains.
    Diabolical,
}

impl Label {
    /// Every label, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Diabolical];

    /// The name used in options and records, such as `hard`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Diabolical => "diabolical",
        }
    }

    /// The label with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|label| label.id() == id)
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
