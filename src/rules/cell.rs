use std::fmt;
use std::str::FromStr;

use super::{Digit, MAX_SIDE};
use crate::NotationError;

/// A place on a board of up to 21 rows and columns. It is written `r10c12`, and ordered as one reads.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

const STRIDE: usize = MAX_SIDE as usize;

impl Cell {
    /// The places on the widest board.
    pub(crate) const SLOTS: usize = STRIDE * STRIDE;

    /// The cell in this row and column, each counted from 1 to 21.
    #[inline]
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        match (row, column) {
            (1..=MAX_SIDE, 1..=MAX_SIDE) => Some(Self::at(row as usize - 1, column as usize - 1)),
            _ => None,
        }
    }

    /// The row, from 1 at the top.
    #[inline]
    pub const fn row(self) -> u8 {
        self.row_index() as u8 + 1
    }

    /// The column, from 1 at the left.
    #[inline]
    pub const fn column(self) -> u8 {
        self.column_index() as u8 + 1
    }

    /// The same cell of a classic grid, if it has one.
    #[inline]
    pub const fn classic(self) -> Option<crate::Cell> {
        crate::Cell::new(self.row(), self.column())
    }

    /// The cell in this row and column, each counted from 0.
    #[inline]
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        debug_assert!(row < STRIDE && column < STRIDE);
        Self::in_slot(row * STRIDE + column)
    }

    #[inline]
    pub(crate) const fn row_index(self) -> usize {
        self.slot() / STRIDE
    }

    #[inline]
    pub(crate) const fn column_index(self) -> usize {
        self.slot() % STRIDE
    }

    /// The place on the widest board, which is the same under all rules.
    #[inline]
    pub(crate) const fn slot(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn in_slot(slot: usize) -> Self {
        Self(slot as u16)
    }
}

impl From<crate::Cell> for Cell {
    #[inline]
    fn from(cell: crate::Cell) -> Self {
        Self::at(cell.row_index(), cell.column_index())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row(), self.column())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads `r10c12`, or the French `L10C12`, in either case.
impl FromStr for Cell {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let number = |text: &str| text.parse().ok().filter(|_| !text.starts_with('+'));
        text.strip_prefix(['r', 'R', 'l', 'L'])
            .and_then(|rest| rest.split_once(['c', 'C']))
            .and_then(|(row, column)| Self::new(number(row)?, number(column)?))
            .ok_or(NotationError { expected: "a cell such as r3c4" })
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// Which digit.
    pub digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// The same candidate of a classic grid, if it has one.
    #[inline]
    pub fn classic(self) -> Option<crate::Candidate> {
        Some(crate::Candidate::new(self.cell.classic()?, self.digit.classic()?))
    }
}

impl From<crate::Candidate> for Candidate {
    #[inline]
    fn from(candidate: crate::Candidate) -> Self {
        Self::new(candidate.cell.into(), candidate.digit.into())
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.digit, self.cell)
    }
}
