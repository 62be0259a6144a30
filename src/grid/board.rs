use std::fmt;
use std::str::FromStr;

use super::{Candidate, Cell, CellSet, Digit, DigitSet, NotationError};

/// 81 cells, each blank or holding a digit. It need not obey the rules.
///
/// As text it is 81 digits, row by row, with `0` for a blank. [`crate::format`] reads the other forms.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([u8; 81]);

impl Grid {
    /// The grid with no digit.
    pub const EMPTY: Self = Self([0; 81]);

    /// A grid from its values, row by row, if all are 0 (blank) to 9.
    #[inline]
    pub fn from_values(values: [u8; 81]) -> Option<Self> {
        (values.iter().fold(0, |most, &value| value.max(most)) <= 9).then_some(Self(values))
    }

    /// The values, row by row, with 0 for a blank.
    #[inline]
    pub const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// The digit in a cell.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Fills or clears a cell.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// Each digit with its cell, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = Candidate> + '_ {
        Cell::all().filter_map(|cell| Some(Candidate::new(cell, self.get(cell)?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.digits().map(|placed| placed.cell).collect()
    }

    /// The cells whose digit stands twice in a house.
    pub fn clashes(&self) -> CellSet {
        let clashes = |placed: &Candidate| self.digits_in(placed.cell.peers()).contains(placed.digit);
        self.digits().filter(clashes).map(|placed| placed.cell).collect()
    }

    /// The digits that stand in `cells`.
    pub(crate) fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.get(cell)).collect()
    }

    /// The cells in which the two grids differ.
    pub(crate) fn differences(&self, other: &Self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }

    /// For values that the solvers produce, which need no check.
    #[inline]
    pub(crate) fn from_valid_values(values: [u8; 81]) -> Self {
        debug_assert!(Self::from_values(values).is_some());
        Self(values)
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(std::str::from_utf8(&self.0.map(|value| b'0' + value)).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads exactly 81 characters, with `0` or `.` for a blank.
impl FromStr for Grid {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        <[u8; 81]>::try_from(text.as_bytes())
            .ok()
            .and_then(|bytes| {
                Self::from_values(bytes.map(|byte| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') }))
            })
            .ok_or(NotationError { expected: "81 characters, each a digit or a dot" })
    }
}
