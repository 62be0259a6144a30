//! What each cell of a grid shows, whatever it is drawn on.

use crate::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle};

/// Who put a digit there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Given,
    Entry,
    Found,
}

/// Why a cell needs the user's attention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flag {
    /// It may have been misread.
    Doubtful,
    /// It clashes, or is a mistake.
    Wrong,
    /// Its digit is not the same in all solutions.
    Differs,
}

impl Flag {
    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Doubtful => '?',
            Self::Wrong => '!',
            Self::Differs => '*',
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Square {
    pub(crate) digit: Option<(Digit, Ink)>,
    pub(crate) marks: DigitSet,
    pub(crate) flag: Option<Flag>,
}

#[derive(Clone, Debug)]
pub(crate) struct Board([Square; 81]);

impl Board {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        Self(std::array::from_fn(|index| {
            let cell = Cell::at(index);
            let given = puzzle.givens().get(cell).map(|digit| (digit, Ink::Given));
            let entry = puzzle.entries().get(cell).map(|digit| (digit, Ink::Entry));
            Square { digit: given.or(entry), marks: puzzle.marks(cell), flag: None }
        }))
    }

    /// Writes in each digit of `grid` that the board lacks, or has wrong.
    pub(crate) fn filled_from(mut self, grid: &Grid) -> Self {
        for placed in grid.digits() {
            let square = &mut self.0[placed.cell.index()];
            if square.digit.is_none_or(|(digit, _)| digit != placed.digit) {
                *square = Square { digit: Some((placed.digit, Ink::Found)), marks: DigitSet::EMPTY, flag: square.flag };
            }
        }
        self
    }

    pub(crate) fn marked(mut self, marks: impl Fn(Cell) -> DigitSet) -> Self {
        Cell::all().for_each(|cell| self.0[cell.index()].marks = marks(cell));
        self
    }

    pub(crate) fn flagged(mut self, cells: CellSet, flag: Flag) -> Self {
        cells.iter().for_each(|cell| self.0[cell.index()].flag = Some(flag));
        self
    }

    pub(crate) fn square(&self, cell: Cell) -> Square {
        self.0[cell.index()]
    }

    pub(crate) fn has_ink(&self, ink: Ink) -> bool {
        self.0.iter().any(|square| square.digit.is_some_and(|(_, used)| used == ink))
    }

    pub(crate) fn has_marks(&self) -> bool {
        self.0.iter().any(|square| !square.marks.is_empty())
    }

    pub(crate) fn has_flag(&self, flag: Flag) -> bool {
        self.0.iter().any(|square| square.flag == Some(flag))
    }
}
