//! The law of leftovers: some lines and as many regions hold the same digits, so the cells that they do not share do.

use super::{Flow, GO_ON, Sink};
use crate::logic::Technique;
use crate::logic::geometry::General;
use crate::logic::pattern::{Leftovers, Pattern};
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::rules::{Candidate, CellSet, Digit, DigitSet};

/// A digit that one side can have no more of leaves the other side. One that it has more of must go in the other side.
pub(crate) fn find(position: &Position<General>, found: Sink) -> Flow {
    for (overlap, side) in position.geometry.overlaps().iter().flat_map(|overlap| [(overlap, 0), (overlap, 1)]) {
        let (known, other) = (overlap.leftovers[side], overlap.leftovers[1 - side]);
        let copies = |cells: CellSet, digit: Digit| {
            (cells - position.empty_cells()).iter().filter(|&cell| position.digit_in(cell) == Some(digit)).count()
        };
        let pattern = |owed| Pattern::Leftovers(Box::new(Leftovers { overlap: overlap.clone(), side, owed }));
        let open = position.candidates_in(other);
        let owed: DigitSet = (open & position.digits_in(known))
            .iter()
            .filter(|&digit| copies(known, digit) > copies(other, digit))
            .collect();
        let spent = open - position.candidates_in(known) - owed;
        if !spent.is_empty() {
            found(Step::eliminating(Technique::Leftovers, position.select(other, spent), pattern(None)))?;
        }
        for digit in owed {
            let places = other & position.places(digit);
            let eliminate = position.select(position.seeing(places), DigitSet::of(digit));
            if let Some(cell) = places.only() {
                found(Step::placing(Technique::Leftovers, Candidate::new(cell, digit), pattern(Some(digit))))?;
            } else if !eliminate.is_empty() {
                found(Step::eliminating(Technique::Leftovers, eliminate, pattern(Some(digit))))?;
            }
        }
    }
    GO_ON
}
