use std::fmt;
use std::str::FromStr;

use super::{CellSet, Digit, House, HouseKind, NotationError};

/// One of the 81 cells. It is written `r3c4`: row 3, column 4.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell::at(index).houses();
        let seen = row.cells().bits() | column.cells().bits() | block.cells().bits();
        peers[index] = CellSet::from_bits(seen & !(1 << index));
        index += 1;
    }
    peers
};

impl Cell {
    /// The cell in this row and column, each counted from 1 to 9.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if matches!((row, column), (1..=9, 1..=9)) { Some(Self(9 * (row - 1) + column - 1)) } else { None }
    }

    /// Every cell, row by row.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(Self)
    }

    /// The row, 1 to 9 from the top.
    pub const fn row(self) -> u8 {
        self.0 / 9 + 1
    }

    /// The column, 1 to 9 from the left.
    pub const fn column(self) -> u8 {
        self.0 % 9 + 1
    }

    /// The place in reading order, 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell's row, column and box, in that order.
    #[inline]
    pub const fn houses(self) -> [House; 3] {
        [
            House::of(HouseKind::Row, self.row_index()),
            House::of(HouseKind::Column, self.column_index()),
            House::of(HouseKind::Box, self.box_index()),
        ]
    }

    /// The 20 other cells that share a house with this one.
    #[inline]
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn row_index(self) -> usize {
        self.index() / 9
    }

    #[inline]
    pub(crate) const fn column_index(self) -> usize {
        self.index() % 9
    }

    #[inline]
    pub(crate) const fn box_index(self) -> usize {
        self.row_index() / 3 * 3 + self.column_index() / 3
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

/// Reads `r3c4`, or the French `L3C4`, in either case.
impl FromStr for Cell {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match *text.as_bytes() {
            [b'r' | b'R' | b'l' | b'L', row, b'c' | b'C', column] => {
                Self::new(row.wrapping_sub(b'0'), column.wrapping_sub(b'0'))
            }
            _ => None,
        }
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
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.digit, self.cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_round_trip_and_bad_ones_are_refused() {
        assert!(Cell::all().all(|cell| cell.to_string().parse() == Ok(cell)));
        assert_eq!("L3C4".parse().ok(), Cell::new(3, 4));
        assert!(["r0c1", "r1c", "r1c10", "c1r1", "ré1"].iter().all(|text| text.parse::<Cell>().is_err()));
    }

    #[test]
    fn each_cell_has_twenty_peers_and_lies_in_its_houses() {
        for cell in Cell::all() {
            assert_eq!(cell.peers().len(), 20);
            assert!(cell.houses().iter().all(|house| house.cells().contains(cell)));
        }
    }
}
