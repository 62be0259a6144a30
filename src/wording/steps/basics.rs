//! Singles, locked candidates and subsets.

use super::phrases::{Count, Either, Voice, paragraph};
use crate::logic::evidence::blockers;
use crate::logic::pattern::Subset;
use crate::{Candidate, CellSet, Digit, DigitSet, House};

impl Voice<'_> {
    pub(super) fn last_cell(&self, Candidate { cell, digit }: Candidate, house: House) -> String {
        say!(self, "step-last-cell", house = house, cell = cell, digit = digit)
    }

    pub(super) fn hidden_single(&self, placed @ Candidate { cell, digit }: Candidate, house: House) -> String {
        let mut sentences = vec![say!(self, "step-needs", house = house, digit = digit)];
        let mut others = (house.cells() & self.position.empty_cells()) - CellSet::of(cell);
        for blocker in blockers(self.position, placed, house) {
            // Its box first: that bars all that one of its lines does, and maybe more.
            for through in blocker.houses().into_iter().rev() {
                let barred = others & through.cells();
                if !barred.is_empty() {
                    others -= barred;
                    sentences.push(say!(
                        self,
                        "step-barred",
                        cells = Either(barred),
                        house = through,
                        blocker = blocker
                    ));
                }
            }
        }
        if !others.is_empty() {
            sentences.push(say!(self, "step-ruled-out-in", cells = others));
        }
        sentences.push(say!(self, "step-only-place", cell = cell));
        paragraph(sentences)
    }

    /// What each of `houses` takes from the cell, and then what earlier steps took.
    pub(super) fn naked_single(&self, Candidate { cell, digit }: Candidate, houses: &[House]) -> String {
        let mut sentences = vec![say!(self, "step-no-repeat", cell = cell, count = houses.len())];
        let mut others = !DigitSet::of(digit);
        for &house in houses {
            let taken = others & self.position.grid().digits_in(house.cells());
            if !taken.is_empty() {
                others -= taken;
                sentences.push(say!(self, "step-house-has", house = house, count = taken.len(), digits = taken));
            }
        }
        if !others.is_empty() {
            sentences.push(say!(self, "step-ruled-out", count = others.len(), digits = others));
        }
        sentences.push(say!(self, "step-only-digit", digit = digit));
        paragraph(sentences)
    }

    pub(super) fn locked(&self, digit: Digit, base: House, cover: House) -> String {
        say!(self, "step-locked", digit = digit, cells = Either(self.position.places_in(digit, base)), house = cover)
    }

    pub(super) fn subset(&self, id: &str, &Subset { house, cells, digits }: &Subset) -> String {
        say!(self, id, house = house, cells = cells, digits = digits, size = Count(cells.len()))
    }
}
