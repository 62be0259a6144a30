//! The digits placed and the candidates left.

use std::any::Any;

use super::geometry::{CellBits, CellIndex, Classic, General, Geometry};
use super::step::Step;
use crate::rules::{Candidate, Digit, DigitSet, House, HouseKind};

/// A grid with the candidates of its empty cells, as the finders see it.
///
/// Candidates are kept both by cell and by digit, since techniques look at them both ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position<G: Geometry> {
    pub(crate) geometry: G,
    pub(super) places: G::PerDigit<G::Cells>,
    pub(super) empty: G::Cells,
    pub(super) givens: G::Cells,
    pub(super) candidates: G::PerCell<DigitSet>,
    pub(super) grid: G::Grid,
}

impl<G: Geometry> Position<G> {
    /// The start of a puzzle, with every candidate that the givens allow.
    pub(crate) fn new(geometry: G, givens: G::Grid) -> Self {
        let (mut places, mut empty) = (G::per_digit(G::Cells::EMPTY), geometry.board());
        geometry.digits().iter().for_each(|digit| places[digit.index()] = empty);
        for cell in geometry.board() {
            if let Some(digit) = G::get(&givens, cell) {
                empty.remove(cell);
                places[digit.index()] -= geometry.peers(cell);
            }
        }
        let mut candidates = G::per_cell(DigitSet::EMPTY);
        for digit in geometry.digits() {
            places[digit.index()] &= empty;
            places[digit.index()].iter().for_each(|cell| candidates[cell.index()].insert(digit));
        }
        Self { givens: geometry.board() - empty, geometry, places, empty, candidates, grid: givens }
    }

    /// Where a player stands: only some of the digits are `givens`, and a cell with `marks` keeps only those.
    pub(super) fn played(geometry: G, grid: G::Grid, givens: G::Cells, marks: impl Fn(G::Cell) -> DigitSet) -> Self {
        let mut position = Self { givens, ..Self::new(geometry, grid) };
        for cell in position.empty.iter().filter(|&cell| !marks(cell).is_empty()) {
            position.keep(cell, marks(cell));
        }
        position
    }

    /// The same position in another geometry of the same board, where `grid` and `givens` are its own.
    pub(super) fn translated<H: Geometry>(&self, geometry: H, grid: H::Grid, givens: H::Cells) -> Position<H> {
        let mut position = Position { givens, ..Position::new(geometry, grid) };
        self.empty.iter().for_each(|cell| position.keep(H::Cell::narrow(cell.into()), self.candidates(cell)));
        position
    }

    /// The same digits, with every candidate that they allow.
    pub(crate) fn unmarked(&self) -> Self {
        Self { givens: self.givens, ..Self::new(self.geometry.clone(), self.grid.clone()) }
    }

    /// For the techniques that only a classic grid has.
    #[inline]
    pub(crate) fn classic(&self) -> Option<&Position<Classic>> {
        (self as &dyn Any).downcast_ref()
    }

    /// For the techniques that a classic grid never has.
    #[inline]
    pub(crate) fn general(&self) -> Option<&Position<General>> {
        (self as &dyn Any).downcast_ref()
    }

    /// Makes a step's placements and eliminations. A placement also clears its digit from the cell's peers.
    pub(crate) fn apply(&mut self, step: &Step) {
        step.eliminate.iter().for_each(|&candidate| self.eliminate(candidate));
        step.place.iter().for_each(|&candidate| self.place(candidate));
    }

    #[inline]
    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let cell = G::Cell::narrow(cell);
        for other in std::mem::take(&mut self.candidates[cell.index()]) {
            self.places[other.index()].remove(cell);
        }
        let peers = self.peers(cell);
        for peer in self.places(digit) & peers {
            self.candidates[peer.index()].remove(digit);
        }
        self.places[digit.index()] -= peers;
        self.empty.remove(cell);
        G::set(&mut self.grid, cell, digit);
    }

    #[inline]
    pub(crate) fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        let cell = G::Cell::narrow(cell);
        self.candidates[cell.index()].remove(digit);
        self.places[digit.index()].remove(cell);
    }

    fn keep(&mut self, cell: G::Cell, digits: DigitSet) {
        (self.candidates(cell) - digits).iter().for_each(|digit| self.places[digit.index()].remove(cell));
        self.candidates[cell.index()] &= digits;
    }
}

/// Digits and candidates.
impl<G: Geometry> Position<G> {
    #[inline]
    pub(crate) fn grid(&self) -> &G::Grid {
        &self.grid
    }

    #[inline]
    pub(crate) fn given_cells(&self) -> G::Cells {
        self.givens
    }

    #[inline]
    pub(crate) fn empty_cells(&self) -> G::Cells {
        self.empty
    }

    #[inline]
    pub(crate) fn empty_in(&self, house: House) -> G::Cells {
        self.empty & self.cells_of(house)
    }

    #[inline]
    pub(crate) fn is_solved(&self) -> bool {
        self.empty.is_empty()
    }

    /// The digit placed in a cell.
    #[inline]
    pub(crate) fn digit_in(&self, cell: G::Cell) -> Option<Digit> {
        G::get(&self.grid, cell)
    }

    /// The digits placed in `cells`.
    pub(crate) fn digits_in(&self, cells: G::Cells) -> DigitSet {
        (cells - self.empty).iter().filter_map(|cell| self.digit_in(cell)).collect()
    }

    /// The cells in which a digit is placed.
    pub(crate) fn copies(&self, digit: Digit) -> G::Cells {
        (self.geometry.board() - self.empty).iter().filter(|&cell| self.digit_in(cell) == Some(digit)).collect()
    }

    /// The digits that a cell can still hold; none if it is filled.
    #[inline]
    pub(crate) fn candidates(&self, cell: G::Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The empty cells that can still hold a digit.
    #[inline]
    pub(crate) fn places(&self, digit: Digit) -> G::Cells {
        self.places[digit.index()]
    }

    #[inline]
    pub(crate) fn has(&self, candidate: Candidate) -> bool {
        self.candidates(G::Cell::narrow(candidate.cell)).contains(candidate.digit)
    }

    #[inline]
    pub(crate) fn places_in(&self, digit: Digit, house: House) -> G::Cells {
        self.places(digit) & self.cells_of(house)
    }

    /// The digits that any of `cells` can hold.
    #[inline]
    pub(crate) fn candidates_in(&self, cells: G::Cells) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    /// The cells that can hold any of `digits`.
    #[inline]
    pub(crate) fn places_of(&self, digits: DigitSet) -> G::Cells {
        (digits & self.digits()).iter().fold(G::Cells::EMPTY, |cells, digit| cells | self.places(digit))
    }

    /// The cells with exactly `count` candidates, for a count from 1 to 3.
    #[inline]
    pub(crate) fn cells_with(&self, count: usize) -> G::Cells {
        let mut more_than = [G::Cells::EMPTY; 4];
        for &places in &self.places.as_ref()[..self.geometry.size()] {
            for n in (1..=count).rev() {
                let fewer = more_than[n - 1];
                more_than[n] |= fewer & places;
            }
            more_than[0] |= places;
        }
        more_than[count - 1] - more_than[count]
    }

    /// The candidates of `digits` that are left in `cells`, in reading order.
    pub(crate) fn select(&self, cells: G::Cells, digits: DigitSet) -> Vec<Candidate> {
        let mut selected = Vec::new();
        for cell in cells & self.places_of(digits) {
            (self.candidates(cell) & digits).iter().for_each(|digit| selected.push(Candidate::new(cell.into(), digit)));
        }
        selected
    }
}

/// The board.
impl<G: Geometry> Position<G> {
    /// All the puzzle's digits.
    #[inline]
    pub(crate) fn digits(&self) -> DigitSet {
        self.geometry.digits()
    }

    #[inline]
    pub(crate) fn cells_of(&self, house: House) -> G::Cells {
        self.geometry.cells_of(house)
    }

    /// The cells of any of these houses.
    pub(crate) fn cells_in(&self, houses: &[House]) -> G::Cells {
        houses.iter().fold(G::Cells::EMPTY, |cells, &house| cells | self.cells_of(house))
    }

    /// The houses of each kind in turn.
    #[inline]
    pub(crate) fn houses(&self, kinds: &[HouseKind]) -> impl Iterator<Item = House> + Clone {
        kinds.iter().flat_map(|&kind| self.geometry.houses_of_kind(kind)).copied()
    }

    /// A cell's houses: rows, columns, its box or region, then any others.
    #[inline]
    pub(crate) fn houses_of(&self, cell: G::Cell) -> impl DoubleEndedIterator<Item = House> + Clone {
        self.geometry.houses_of(cell).iter().copied()
    }

    /// The houses that hold all of `cells`, in the same order.
    #[inline]
    pub(crate) fn houses_holding(&self, cells: G::Cells) -> impl Iterator<Item = House> {
        let houses = cells.first().map_or(&[][..], |cell| self.geometry.houses_of(cell));
        houses.iter().copied().filter(move |&house| cells.is_subset(self.cells_of(house)))
    }

    #[inline]
    pub(crate) fn peers(&self, cell: G::Cell) -> G::Cells {
        self.geometry.peers(cell)
    }

    /// The cells that see all of `cells`.
    #[inline]
    pub(crate) fn seeing(&self, cells: G::Cells) -> G::Cells {
        cells.iter().fold(self.geometry.board(), |seen, cell| seen & self.peers(cell))
    }

    /// The cells that see any of `cells`.
    #[inline]
    pub(crate) fn seen_by(&self, cells: G::Cells) -> G::Cells {
        cells.iter().fold(G::Cells::EMPTY, |seen, cell| seen | self.peers(cell))
    }
}
