//! The digits placed and the candidates left.

use super::Step;
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, Puzzle};

/// A grid with the candidates of its empty cells.
///
/// Candidates are kept both by cell and by digit, since techniques look at them both ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    places: [CellSet; 9],
    empty: CellSet,
    givens: CellSet,
    candidates: [DigitSet; 81],
    grid: Grid,
}

impl Position {
    /// The start of a puzzle, with every candidate that the givens allow.
    pub fn new(givens: &Grid) -> Self {
        Self::with_entries(givens, givens.filled())
    }

    fn with_entries(grid: &Grid, givens: CellSet) -> Self {
        let empty = !grid.filled();
        let mut places = [empty; 9];
        for placed in grid.digits() {
            places[placed.digit.index()] -= placed.cell.peers();
        }
        let mut candidates = [DigitSet::EMPTY; 81];
        for digit in Digit::all() {
            places[digit.index()].iter().for_each(|cell| candidates[cell.index()].insert(digit));
        }
        Self { places, empty, givens, candidates, grid: *grid }
    }

    /// The digits placed so far, givens included.
    #[inline]
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells whose digit was printed.
    #[inline]
    pub const fn given_cells(&self) -> CellSet {
        self.givens
    }

    /// The cells still to fill.
    #[inline]
    pub const fn empty_cells(&self) -> CellSet {
        self.empty
    }

    /// The digits that a cell can still hold; none if it is filled.
    #[inline]
    pub const fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The empty cells that can still hold a digit.
    #[inline]
    pub const fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// Whether every cell is filled.
    #[inline]
    pub const fn is_solved(&self) -> bool {
        self.empty.is_empty()
    }

    /// Makes a step's placements and eliminations. A placement also clears its digit from the cell's peers.
    pub fn apply(&mut self, step: &Step) {
        step.eliminate.iter().for_each(|&candidate| self.eliminate(candidate));
        step.place.iter().for_each(|&candidate| self.place(candidate));
    }

    /// The same digits, with every candidate that they allow.
    pub(crate) fn unmarked(&self) -> Self {
        Self::with_entries(&self.grid, self.givens)
    }

    #[inline]
    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        for other in std::mem::take(&mut self.candidates[cell.index()]) {
            self.places[other.index()].remove(cell);
        }
        for peer in self.places(digit) & cell.peers() {
            self.candidates[peer.index()].remove(digit);
        }
        self.places[digit.index()] -= cell.peers();
        self.empty.remove(cell);
        self.grid.set(cell, Some(digit));
    }

    #[inline]
    pub(crate) fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()].remove(digit);
        self.places[digit.index()].remove(cell);
    }

    #[inline]
    pub(crate) const fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    #[inline]
    pub(crate) fn places_in(&self, digit: Digit, house: House) -> CellSet {
        self.places(digit) & house.cells()
    }

    /// The digits that any of `cells` can hold.
    #[inline]
    pub(crate) fn candidates_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    /// The cells that can hold any of `digits`.
    #[inline]
    pub(crate) fn places_of(&self, digits: DigitSet) -> CellSet {
        digits.iter().fold(CellSet::EMPTY, |cells, digit| cells | self.places(digit))
    }

    /// The cells with exactly `count` candidates, for a count from 1 to 3.
    #[inline]
    pub(crate) fn cells_with(&self, count: usize) -> CellSet {
        let mut more_than = [CellSet::EMPTY; 4];
        for places in self.places {
            for n in (1..=count).rev() {
                more_than[n] |= more_than[n - 1] & places;
            }
            more_than[0] |= places;
        }
        more_than[count - 1] - more_than[count]
    }

    /// The candidates of `digits` that are left in `cells`, in reading order.
    pub(crate) fn select(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let of = |cell| (self.candidates(cell) & digits).iter().map(move |digit| Candidate::new(cell, digit));
        (cells & self.places_of(digits)).iter().flat_map(of).collect()
    }
}

/// Where the player stands: their entries are placed, and a cell with pencil marks keeps only those.
impl From<&Puzzle> for Position {
    fn from(puzzle: &Puzzle) -> Self {
        let mut position = Self::with_entries(&puzzle.position(), puzzle.givens().filled());
        for cell in position.empty.iter().filter(|&cell| !puzzle.marks(cell).is_empty()) {
            (!puzzle.marks(cell)).iter().for_each(|digit| position.eliminate(Candidate::new(cell, digit)));
        }
        position
    }
}
