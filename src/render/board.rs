//! What each cell of a grid shows, whatever it is drawn on.

use crate::rules::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Rules};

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

/// A puzzle's rules, and a square for each place of its board.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    rules: Rules,
    squares: Vec<Square>,
}

impl Board {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let rules = puzzle.rules().clone();
        let square = |cell: Cell| {
            let given = puzzle.givens().get(cell).map(|digit| (digit, Ink::Given));
            let entry = puzzle.entries().get(cell).map(|digit| (digit, Ink::Entry));
            Square { digit: given.or(entry), marks: puzzle.marks(cell), flag: None }
        };
        let places = 0..usize::from(rules.side()).pow(2);
        Self { squares: places.map(|index| rules.cell(index).map(square).unwrap_or_default()).collect(), rules }
    }

    /// A grid's digits, all as givens.
    pub(crate) fn of_grid(rules: &Rules, grid: &Grid) -> Self {
        let mut puzzle = Puzzle::empty(rules.clone());
        grid.digits().for_each(|given| puzzle.set_given(given.cell, given.digit));
        Self::of(&puzzle)
    }

    /// Writes in each digit of `grid` that the board lacks, or has wrong.
    pub(crate) fn filled_from(self, grid: &Grid) -> Self {
        self.changed(grid.filled(), |cell, square| {
            if square.digit.map(|(digit, _)| digit) != grid.get(cell) {
                (square.digit, square.marks) = (grid.get(cell).map(|digit| (digit, Ink::Found)), DigitSet::EMPTY);
            }
        })
    }

    pub(crate) fn marked(self, marks: impl Fn(Cell) -> DigitSet) -> Self {
        let cells = self.rules.cells();
        self.changed(cells, |cell, square| square.marks = marks(cell))
    }

    pub(crate) fn flagged(self, cells: CellSet, flag: Flag) -> Self {
        self.changed(cells, |_, square| square.flag = Some(flag))
    }

    fn changed(mut self, cells: CellSet, change: impl Fn(Cell, &mut Square)) -> Self {
        for cell in cells {
            self.rules.index(cell).into_iter().for_each(|index| change(cell, &mut self.squares[index]));
        }
        self
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn square(&self, cell: Cell) -> Square {
        self.rules.index(cell).map(|index| self.squares[index]).unwrap_or_default()
    }

    pub(crate) fn has_ink(&self, ink: Ink) -> bool {
        self.squares.iter().any(|square| square.digit.is_some_and(|(_, used)| used == ink))
    }

    pub(crate) fn has_marks(&self) -> bool {
        self.squares.iter().any(|square| !square.marks.is_empty())
    }

    pub(crate) fn has_flag(&self, flag: Flag) -> bool {
        self.squares.iter().any(|square| square.flag == Some(flag))
    }
}
