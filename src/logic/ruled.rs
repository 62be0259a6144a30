//! A position under any rules, which is what everything beyond the finders works with.

use super::effort::{blockers, needs_marks};
use super::geometry::{Classic, General, Geometry};
use super::position;
use super::step::Step;
use crate::rules::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, Puzzle, Rules};

/// A grid with its rules and the candidates of its empty cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position(pub(crate) position::Position<General>);

impl Position {
    /// The puzzle's rules.
    pub fn rules(&self) -> &Rules {
        self.0.geometry.rules()
    }

    /// The digits placed so far, givens included.
    pub const fn grid(&self) -> &Grid {
        &self.0.grid
    }

    /// The cells whose digit was printed.
    pub const fn given_cells(&self) -> CellSet {
        self.0.givens
    }

    /// The cells still to fill.
    pub const fn empty_cells(&self) -> CellSet {
        self.0.empty
    }

    /// The digits that a cell can still hold; none if it is filled.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.0.candidates(cell)
    }

    /// The empty cells that can still hold a digit.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.0.places(digit)
    }

    /// Whether every cell is filled.
    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    /// Makes a step's placements and eliminations. A placement also clears its digit from the cell's peers.
    pub fn apply(&mut self, step: &Step) {
        // A step of another puzzle may name what this board lacks.
        if self.is_board_of(step) {
            self.0.apply(step);
        }
    }

    fn is_board_of(&self, step: &Step) -> bool {
        let (cells, digits) = (self.rules().cells(), self.rules().digits());
        step.place.iter().chain(&step.eliminate).all(|one| cells.contains(one.cell) && digits.contains(one.digit))
    }

    /// The same digits, with every candidate that they allow.
    pub(crate) fn unmarked(&self) -> Self {
        Self(self.0.unmarked())
    }

    pub(crate) fn cells_of(&self, house: House) -> CellSet {
        self.rules().cells_of(house)
    }

    pub(crate) fn places_in(&self, digit: Digit, house: House) -> CellSet {
        self.places(digit) & self.cells_of(house)
    }

    /// The digits that any of `cells` can hold.
    pub(crate) fn candidates_in(&self, cells: CellSet) -> DigitSet {
        self.0.candidates_in(cells)
    }

    /// The candidates of `digits` that are left in `cells`, in reading order.
    pub(crate) fn select(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        self.0.select(cells, digits)
    }

    /// The cells that see all of `cells`.
    pub(crate) fn seeing(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.rules().cells(), |seen, cell| seen & self.rules().peers(cell))
    }

    /// The fewest placed copies of a digit that show it to have one place in a house.
    pub(crate) fn blockers(&self, placed: Candidate, house: House) -> CellSet {
        let on_board = self.cells_of(house).contains(placed.cell);
        if on_board { blockers(&self.0, placed, house) } else { CellSet::EMPTY }
    }

    /// The same position for the classic finders, if it is theirs.
    pub(crate) fn classic(&self) -> Option<position::Position<Classic>> {
        let grid = self.grid().classic().filter(|_| self.rules().plays_as_classic())?;
        Some(self.0.translated(Classic, grid, self.given_cells().classic()))
    }

    /// The reverse of [`classic`](Self::classic).
    pub(crate) fn of_classic(position: &position::Position<Classic>, geometry: General) -> Self {
        Self(position.translated(geometry, position.grid.into(), position.givens.into()))
    }
}

/// Where the player stands: their entries are placed, and a cell with pencil marks keeps only those.
impl From<&Puzzle> for Position {
    fn from(puzzle: &Puzzle) -> Self {
        let (geometry, givens) = (General::new(puzzle.rules()), puzzle.givens().filled());
        Self(position::Position::played(geometry, puzzle.position(), givens, |cell| puzzle.marks(cell)))
    }
}

impl Step {
    /// Whether it takes pencil marks to see the step, in the position before it.
    pub(crate) fn needs_marks(&self, position: &Position) -> bool {
        needs_marks(self, &position.0)
    }
}
