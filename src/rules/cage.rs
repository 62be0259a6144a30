use super::{Cell, CellSet};

/// Cells in which no digit repeats, and perhaps their sum. They need not touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    cells: CellSet,
    sum: Option<u16>,
}

impl Cage {
    /// A cage of these cells. A sum that they cannot make is no error here: the puzzle then has no solution.
    pub fn new(cells: impl IntoIterator<Item = Cell>, sum: Option<u16>) -> Self {
        Self { cells: cells.into_iter().collect(), sum }
    }

    /// Its cells. The sum is printed in the first.
    #[inline]
    pub const fn cells(&self) -> CellSet {
        self.cells
    }

    /// What its digits add up to, if the puzzle says.
    #[inline]
    pub const fn sum(&self) -> Option<u16> {
        self.sum
    }
}
