//! Singles, locked candidates and subsets.

use super::phrases::{Count, Either, Voice, paragraph};
use crate::logic::geometry::is_line;
use crate::logic::pattern::{Leftovers, Subset};
use crate::logic::wide::Step;
use crate::rules::{Candidate, Cell, CellSet, Digit, DigitSet, House};

impl Voice<'_> {
    pub(super) fn last_cell(&self, Candidate { cell, digit }: Candidate, house: House) -> String {
        say!(self, "step-last-cell", house = house, cell = cell, digit = digit)
    }

    pub(super) fn hidden_single(&self, placed @ Candidate { cell, digit }: Candidate, house: House) -> String {
        let mut sentences = vec![say!(self, "step-needs", house = house, digit = digit)];
        let mut others = (self.position.cells_of(house) & self.position.empty_cells()) - CellSet::of(cell);
        for blocker in self.position.blockers(placed, house) {
            // Its box first: that bars all that one of its lines does, and maybe more.
            let houses: Vec<House> = self.position.rules().houses_of(blocker).collect();
            for (through, name) in self.units(blocker, houses.into_iter().rev(), true) {
                let barred = others & through;
                if !barred.is_empty() {
                    others -= barred;
                    sentences.push(say!(
                        self,
                        "step-barred",
                        cells = Either(barred),
                        house = name(),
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

    /// What each of the cell's houses and cages, or only its lines, takes from it, and then what earlier steps took.
    pub(super) fn naked_single(&self, Candidate { cell, digit }: Candidate, only_lines: bool) -> String {
        let rules = self.position.rules();
        let mut sentences = vec![match (only_lines, self.is_plain()) {
            (true, _) => say!(self, "step-no-repeat-in-lines", cell = cell),
            (false, true) => say!(self, "step-no-repeat", cell = cell),
            (false, false) => say!(self, "step-no-repeat-in-any", cell = cell, unit = self.unit()),
        }];
        let mut others = rules.digits() - DigitSet::of(digit);
        for (cells, name) in
            self.units(cell, rules.houses_of(cell).filter(|&house| is_line(house) || !only_lines), !only_lines)
        {
            let taken = others & self.position.grid().digits_in(cells);
            if !taken.is_empty() {
                others -= taken;
                // A house is said to have some digits only if those are all that it has.
                let id =
                    if taken == self.position.grid().digits_in(cells) { "step-house-has" } else { "step-house-adds" };
                sentences.push(say!(self, id, house = name(), count = taken.len(), digits = taken));
            }
        }
        if !others.is_empty() {
            sentences.push(say!(self, "step-ruled-out", count = others.len(), digits = others));
        }
        sentences.push(say!(self, "step-only-digit", digit = digit));
        paragraph(sentences)
    }

    /// The cells of each house, and perhaps of the cell's cages, with a way to name it.
    fn units(
        &self,
        cell: Cell,
        houses: impl Iterator<Item = House>,
        with_cages: bool,
    ) -> Vec<(CellSet, Box<dyn Fn() -> String + '_>)> {
        let mut units: Vec<(CellSet, Box<dyn Fn() -> String>)> = Vec::new();
        for house in houses {
            units.push((self.position.cells_of(house), Box::new(move || self.houses(&[house]))));
        }
        for &cage in self.position.rules().cages().iter().filter(|cage| with_cages && cage.cells().contains(cell)) {
            units.push((cage.cells(), Box::new(move || self.cage(cage))));
        }
        units
    }

    pub(super) fn locked(&self, digit: Digit, base: House, cover: House) -> String {
        say!(self, "step-locked", digit = digit, cells = Either(self.position.places_in(digit, base)), house = cover)
    }

    pub(super) fn common_peers(&self, digit: Digit, house: House) -> String {
        paragraph([self.places(digit, house), self.seeing_all(self.position.places_in(digit, house), digit)])
    }

    pub(super) fn leftovers(&self, Leftovers { overlap, side, owed }: &Leftovers, step: &Step) -> String {
        let ([lines, regions], [inside, outside]) = (&overlap.houses, overlap.leftovers);
        let (known, other, count) = (overlap.leftovers[*side], overlap.leftovers[1 - side], lines.len());
        let mut sentences = vec![
            say!(
                self,
                "step-leftovers-alike",
                lines = &lines[..],
                regions = &regions[..],
                count = count,
                size = Count(count)
            ),
            say!(self, "step-leftovers", count = inside.len(), inside = inside, outside = outside),
        ];
        if let Some(digit) = *owed {
            let (copies, places) = (known & self.position.0.copies(digit), other & self.position.places(digit));
            sentences.push(say!(self, "step-leftovers-owed", digit = digit, copies = copies, cells = Either(places)));
            sentences.extend(step.place.is_empty().then(|| self.seeing_all(places, digit)));
        } else {
            let digits = Either(step.eliminate.iter().map(|gone| gone.digit).collect::<DigitSet>());
            sentences.push(say!(self, "step-leftovers-spent", digits = digits, known = known, other = other));
        }
        paragraph(sentences)
    }

    pub(super) fn subset(&self, id: &str, &Subset { house, cells, digits }: &Subset) -> String {
        say!(self, id, house = house, cells = cells, digits = digits, size = Count(cells.len()))
    }
}
