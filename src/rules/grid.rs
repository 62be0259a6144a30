use std::fmt::{self, Write};

use super::{Candidate, Cell, CellSet, Digit, DigitSet, GridError, Rules};

/// The value of a place that is off a samurai's board.
const OFF: u8 = u8::MAX;

/// The cells of a board, each blank or holding one of its digits. It need not obey the rules.
///
/// As text it is a character a cell, row by row: `0` for a blank, `1` to `9`, `A` to `G`, and `-` off a samurai's board.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    size: u8,
    side: u8,
    values: Box<[u8]>,
}

impl Grid {
    /// The board of these rules, with no digit.
    pub fn empty(rules: &Rules) -> Self {
        let places = usize::from(rules.side()).pow(2);
        let value = |index| if rules.is_samurai() && rules.cell(index).is_none() { OFF } else { 0 };
        Self { size: rules.size(), side: rules.side(), values: (0..places).map(value).collect() }
    }

    /// Reads a grid's text, in either case. `.` is a blank too, and white space is passed over.
    pub fn parse(rules: &Rules, text: &str) -> Result<Self, GridError> {
        let mut grid = Self::empty(rules);
        let characters = text.chars().filter(|character| !character.is_whitespace());
        let (expected, found) = (grid.values.len(), characters.clone().count());
        if found != expected {
            return Err(GridError::Length { expected, found });
        }
        for (index, found) in characters.enumerate() {
            let on_board = grid.values[index] != OFF;
            match (found, Digit::from_char(found)) {
                ('0' | '.', _) => {}
                ('-', _) if !on_board => {}
                (_, Some(digit)) if on_board && digit.get() <= grid.size => grid.values[index] = digit.get(),
                _ => return Err(GridError::Symbol { cell: grid.cell(index), found }),
            }
        }
        Ok(grid)
    }

    /// A grid from a value for each place of its text, with 0 for a blank and off the board.
    pub fn from_values(rules: &Rules, values: &[u8]) -> Result<Self, GridError> {
        let mut grid = Self::empty(rules);
        if values.len() != grid.values.len() {
            return Err(GridError::Length { expected: grid.values.len(), found: values.len() });
        }
        for (index, &value) in values.iter().enumerate().filter(|&(_, &value)| value != 0) {
            if value > grid.size || grid.values[index] == OFF {
                let found = Digit::new(value).map_or('?', Digit::to_char);
                return Err(GridError::Symbol { cell: grid.cell(index), found });
            }
            grid.values[index] = value;
        }
        Ok(grid)
    }

    /// A value for each place of its text, with 0 for a blank and off the board.
    pub fn values(&self) -> impl ExactSizeIterator<Item = u8> + Clone + '_ {
        self.values.iter().map(|&value| if value == OFF { 0 } else { value })
    }

    /// The digit in a cell.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[self.index(cell)?])
    }

    /// Fills or clears a cell. A cell or a digit that the board lacks changes nothing.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let value = digit.map_or(0, Digit::get);
        if let Some(index) = self.index(cell).filter(|&index| self.values[index] != OFF && value <= self.size) {
            self.values[index] = value;
        }
    }

    /// Each digit with its cell, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = Candidate> + Clone + '_ {
        let placed = |(index, &value)| Digit::new(value).map(|digit| Candidate::new(self.cell(index), digit));
        self.values.iter().enumerate().filter_map(placed)
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.digits().map(|placed| placed.cell).collect()
    }

    /// The cells whose digit stands twice in a house or a cage.
    pub fn clashes(&self, rules: &Rules) -> CellSet {
        let clashes = |placed: &Candidate| self.digits_in(rules.peers(placed.cell)).contains(placed.digit);
        self.digits().filter(clashes).map(|placed| placed.cell).collect()
    }

    /// The same as a classic grid, if it is 9×9.
    pub fn classic(&self) -> Option<crate::Grid> {
        crate::Grid::from_values(self.values[..].try_into().ok()?)
    }

    /// The digits that stand in `cells`.
    pub(crate) fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.get(cell)).collect()
    }

    /// Refuses a grid that was made for another board.
    pub(crate) fn fit(&self, rules: &Rules) -> Result<(), GridError> {
        let (expected, found) = (usize::from(rules.side()).pow(2), self.values.len());
        if expected == found { Ok(()) } else { Err(GridError::Length { expected, found }) }
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        let (row, column, side) = (cell.row_index(), cell.column_index(), usize::from(self.side));
        (row < side && column < side).then_some(row * side + column)
    }

    #[inline]
    fn cell(&self, index: usize) -> Cell {
        Cell::at(index / usize::from(self.side), index % usize::from(self.side))
    }
}

impl From<crate::Grid> for Grid {
    fn from(grid: crate::Grid) -> Self {
        Self { size: 9, side: 9, values: Box::new(*grid.values()) }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let character = |value| if value == OFF { '-' } else { Digit::new(value).map_or('0', Digit::to_char) };
        self.values.iter().try_for_each(|&value| f.write_char(character(value)))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
