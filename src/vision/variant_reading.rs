//! What is read of a puzzle that is not a classic 9×9 one.

use super::fit::Lattice;
use super::reading::straightened;
use super::{Picture, Reading};
use crate::rules::{Cell, CellSet, Digit, Puzzle};

/// A puzzle of any kind, as read from a picture.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a picture holds a few, and boxes would only be in the caller's way")]
pub enum AnyReading {
    /// A 9×9 puzzle with no other rule.
    Classic(Reading),
    /// Any other, and one whose picture shows rules that are not read.
    Variant(VariantReading),
}

/// A killer, a jigsaw, a samurai, a puzzle with more houses or one of another size.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct VariantReading {
    /// Its rules, its givens and the player's entries.
    pub puzzle: Puzzle,
    /// The crossings as `[x, y]` in pixels, row by row as the puzzle reads upright.
    pub mesh: Vec<[f32; 2]>,
    /// The cells that the user should compare with the picture.
    pub doubtful: CellSet,
    /// Of those, the cells that are left blank because the picture's edge cuts them off.
    pub outside: CellSet,
    /// Of those, the blank cells that something seems to cover.
    pub covered: CellSet,
    /// The first cell of each cage whose sum the user should compare with the picture.
    pub doubtful_sums: CellSet,
    /// The neighbours that may, or may not, share a cage or a region.
    pub doubtful_edges: Vec<[Cell; 2]>,
    /// Where the rules overruled the first impression.
    pub choices: Vec<Choice>,
    /// The cells that hold pencil marks and no digit.
    pub marked: CellSet,
    /// Whether the picture shows signs of rules that are not read. Nothing is then repaired.
    pub unread_rules: bool,
    /// Whether it was found to have exactly one solution.
    pub(super) unique: bool,
}

/// Something unclear that was not taken for what it looked most like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Choice {
    /// What a cell holds; `None` is blank.
    Digit {
        /// The cell.
        cell: Cell,
        /// What it looked most like.
        seen: Option<Digit>,
        /// What the reading holds.
        taken: Option<Digit>,
    },
    /// A cage's sum.
    Sum {
        /// The cage's first cell.
        cell: Cell,
        /// What it looked most like.
        seen: u16,
        /// What the reading holds.
        taken: u16,
    },
    /// Whether a cage or a region ends between two neighbours.
    Edge {
        /// The neighbours.
        cells: [Cell; 2],
        /// Whether the reading parts them. It looked otherwise.
        parted: bool,
    },
}

impl AnyReading {
    /// The puzzle with its rules, whatever its kind.
    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Classic(reading) => (&reading.puzzle).into(),
            Self::Variant(reading) => reading.puzzle.clone(),
        }
    }

    /// The board alone, flat and upright, as [`Reading::straightened`] gives it.
    pub fn straightened(&self, picture: &Picture, side: u32) -> Picture {
        match self {
            Self::Classic(reading) => reading.straightened(picture, side),
            Self::Variant(reading) => straightened(&reading.lattice(), picture, side),
        }
    }
}

impl VariantReading {
    pub(super) fn lattice(&self) -> Lattice {
        let side = usize::from(self.puzzle.rules().side());
        let crossing = |row: usize, column: usize| self.mesh.get(row * (side + 1) + column).copied();
        Lattice::from_fn(side, side, |row, column| crossing(row, column).unwrap_or_default().into())
    }

    pub(super) fn has_doubts(&self) -> bool {
        !(self.doubtful.is_empty() && self.doubtful_sums.is_empty() && self.doubtful_edges.is_empty())
    }
}
