use std::fmt;

use super::{Cell, MAX_SIZE, MIN_SIZE, Rules};

/// Why some rules make no sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum RulesError {
    /// The `size` is not from 4 to 16.
    Size { size: usize },
    /// No box has `size` cells, so there must be regions.
    NoBoxes { size: usize },
    /// A box of so many `rows` and `columns` is only a line.
    BoxShape { rows: usize, columns: usize },
    /// The regions are given for a number of `cells` that is not a square.
    RegionMap { cells: usize },
    /// The region that starts at `cell` has a number of `cells` other than the `size`.
    RegionSize { cell: Cell, cells: usize, size: usize },
    /// Windows need nine digits, and not this `size`.
    Windows { size: usize },
    /// There are more than [`Rules::MAX_CAGES`].
    TooManyCages,
    /// The cage with this `number`, from 1, has no cell.
    EmptyCage { number: usize },
    /// A cage holds a `cell` that the board lacks.
    OffBoard { cell: Cell },
    /// The cage that starts at `cell` has more `cells` than the `size`, so a digit would repeat.
    CageSize { cell: Cell, cells: usize, size: usize },
    /// The symbols are not `size` different visible characters.
    Symbols { size: usize },
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size { size } => write!(f, "the size is {size}, and must be from {MIN_SIZE} to {MAX_SIZE}"),
            Self::NoBoxes { size } => write!(f, "a grid of size {size} has no boxes, so it needs regions"),
            Self::BoxShape { rows, columns } => write!(f, "a box of {rows}×{columns} is only a line"),
            Self::RegionMap { cells } => write!(f, "the regions cover {cells} cells, which make no square"),
            Self::RegionSize { cell, cells, size } => write!(f, "the region at {cell} has {cells} cells, not {size}"),
            Self::Windows { size } => write!(f, "a windoku has size 9, not {size}"),
            Self::TooManyCages => write!(f, "there are more than {} cages", Rules::MAX_CAGES),
            Self::EmptyCage { number } => write!(f, "cage {number} has no cell"),
            Self::OffBoard { cell } => write!(f, "a cage holds {cell}, which is off the board"),
            Self::CageSize { cell, cells, size } => write!(f, "the cage at {cell} has {cells} cells for {size} digits"),
            Self::Symbols { size } => write!(f, "the symbols must be {size} different visible characters"),
        }
    }
}

impl std::error::Error for RulesError {}

/// Why a grid does not fit some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum GridError {
    /// So many cells were `found`, where the rules have `expected`.
    Length { expected: usize, found: usize },
    /// What was `found` in a `cell` is none of the rules' digits, or lies off the board.
    Symbol { cell: Cell, found: char },
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Length { expected, found } => write!(f, "the grid has {found} cells, not {expected}"),
            Self::Symbol { cell, found } => write!(f, "{found:?} cannot stand in {cell}"),
        }
    }
}

impl std::error::Error for GridError {}
