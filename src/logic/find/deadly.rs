//! What follows once a deadly pattern is found: one of its extra candidates is true.

use super::{Flow, GO_ON, Sink};
use crate::logic::Technique;
use crate::logic::geometry::{CellBits, CellIndex, Geometry};
use crate::logic::pattern::{Deadly, Escape, Pattern, Shape, Subset};
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::rules::{Cage, Candidate, DigitSet};

/// A deadly pattern in a position.
pub(super) struct Threat<'a, G: Geometry> {
    position: &'a Position<G>,
    technique: Technique,
    shape: Shape,
    extras: Vec<Candidate>,
    /// The cells that have extras.
    roof: G::Cells,
    extra_digits: DigitSet,
}

impl<'a, G: Geometry> Threat<'a, G> {
    pub(super) fn new(position: &'a Position<G>, technique: Technique, shape: Shape, extras: Vec<Candidate>) -> Self {
        let roof = extras.iter().map(|extra| G::Cell::narrow(extra.cell)).collect();
        let extra_digits = extras.iter().map(|extra| extra.digit).collect();
        Self { position, technique, shape, extras, roof, extra_digits }
    }

    /// The loop of `digits` over two halves, which would each take one of them, if the rules let them swap.
    pub(super) fn of_loop(
        position: &'a Position<G>,
        technique: Technique,
        halves: [G::Cells; 2],
        digits: DigitSet,
    ) -> Option<Self> {
        if !G::CLASSIC && !could_swap(position, halves) {
            return None;
        }
        let cells = halves[0].iter().zip(halves[1]).flat_map(|(one, other)| [one.into(), other.into()]).collect();
        Some(Self::new(
            position,
            technique,
            Shape::Loop { cells, digits },
            position.select(halves[0] | halves[1], !digits),
        ))
    }

    pub(super) fn roof(&self) -> G::Cells {
        self.roof
    }

    /// Types 1, 2, 4 and 3, in that order.
    pub(super) fn escapes(&self, found: Sink) -> Flow {
        if let Some(cell) = self.roof.only() {
            return self.report(Escape::OneCell, self.position.select(self.roof, self.plain(cell)), found);
        }
        if let Some(digit) = self.extra_digits.only() {
            self.report(
                Escape::OneDigit(digit),
                self.position.select(self.position.seeing(self.roof), self.extra_digits),
                found,
            )?;
        }
        if self.roof.len() == 2 {
            self.locked_digits(found)?;
        }
        if self.extra_digits.len() > 1 { self.naked_subsets(found) } else { GO_ON }
    }

    fn locked_digits(&self, found: Sink) -> Flow {
        let shared = self.roof.iter().fold(DigitSet::ALL, |shared, cell| shared & self.plain(cell));
        for house in self.position.houses_holding(self.roof) {
            for digit in shared.iter().filter(|&digit| self.position.places_in(digit, house) == self.roof) {
                let others = |cell| self.position.select(G::Cells::of(cell), self.plain(cell) - DigitSet::of(digit));
                self.report(Escape::Locked { house, digit }, self.roof.iter().flat_map(others).collect(), found)?;
            }
        }
        GO_ON
    }

    fn naked_subsets(&self, found: Sink) -> Flow {
        let mut subsets = Vec::new();
        for house in self.position.houses_holding(self.roof) {
            let others = self.position.empty_in(house) - self.roof;
            for cells in few_subsets(others).filter(|&cells| cells != others) {
                let digits = self.position.candidates_in(cells) | self.extra_digits;
                if digits.len() == cells.len() + 1 {
                    subsets.push(Subset { house, cells, digits });
                }
            }
        }
        subsets.sort_by_key(|subset| subset.cells.len());
        subsets.into_iter().try_for_each(|subset| {
            let victims = self.position.cells_of(subset.house) - subset.cells - self.roof;
            self.report(Escape::Naked(subset.widened()), self.position.select(victims, subset.digits), found)
        })
    }

    /// Type 3 again: two cells with extras take at most one of the loop's digits between them.
    pub(super) fn hidden_subsets(&self, loop_digits: DigitSet, found: Sink) -> Flow {
        for house in
            self.position.houses_holding(self.roof).filter(|_| self.roof.len() == 2 && self.extra_digits.len() > 1)
        {
            let others = self.position.empty_in(house) - self.roof;
            let required = self.position.places_of(loop_digits) & others;
            for more in few_subsets(others - required) {
                let cells = required | more;
                let confined = self.position.candidates_in(cells) - self.position.candidates_in(others - cells);
                let digits = (confined - self.extra_digits) | loop_digits;
                if digits.len() == cells.len() + 1 {
                    let subset = Subset { house, cells, digits };
                    self.report(Escape::Hidden(subset.widened()), self.position.select(cells, !digits), found)?;
                }
            }
        }
        GO_ON
    }

    pub(super) fn report(&self, escape: Escape, eliminate: Vec<Candidate>, found: Sink) -> Flow {
        if eliminate.is_empty() {
            return GO_ON;
        }
        let deadly = Deadly { shape: self.shape.clone(), extras: self.extras.clone(), escape };
        found(Step::eliminating(self.technique, eliminate, Pattern::Deadly(deadly)))
    }

    /// A cell's candidates that belong to the pattern.
    fn plain(&self, cell: G::Cell) -> DigitSet {
        let extras = self.extras.iter().filter(|extra| extra.cell == cell.into());
        self.position.candidates(cell) - extras.map(|extra| extra.digit).collect()
    }
}

/// Whether each house and each cage has one cell of both halves or of neither, so that a swap breaks no rule.
fn could_swap<G: Geometry>(position: &Position<G>, halves: [G::Cells; 2]) -> bool {
    let rules = position.geometry.rules();
    let [first, second] = halves.map(Into::into);
    let houses = (halves[0] | halves[1]).iter().flat_map(|cell| position.houses_of(cell));
    let mut units = houses.map(|house| rules.cells_of(house)).chain(rules.cages().iter().map(Cage::cells));
    units.all(|unit| matches!(((unit & first).len(), (unit & second).len()), (0, 0) | (1, 1)))
}

/// The subsets of some cells of a house, unless the house is so large and so empty that they are too many.
fn few_subsets<S: CellBits>(cells: S) -> impl Iterator<Item = S> {
    const MOST_CELLS: usize = 9;
    if cells.len() <= MOST_CELLS { cells } else { S::EMPTY }.subsets()
}
