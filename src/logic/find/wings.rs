//! Wings: a pivot and two cells with two candidates each.

use super::{Flow, GO_ON, Sink};
use crate::logic::Technique;
use crate::logic::geometry::{CellBits, Geometry};
use crate::logic::pattern::Pattern;
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::rules::DigitSet;

/// XY-Wings, whose pivot has 2 candidates, or XYZ-Wings, whose pivot has 3. Pivots come in reading order.
pub(crate) fn find<G: Geometry>(position: &Position<G>, pivot_size: usize, found: Sink) -> Flow {
    let technique = if pivot_size == 2 { Technique::XyWing } else { Technique::XyzWing };
    let bivalue = position.cells_with(2);
    for pivot in position.cells_with(pivot_size) {
        let digits = position.candidates(pivot);
        let fits = |&cell: &_| (position.candidates(cell) & digits).len() == pivot_size - 1;
        let mut pincers: G::Cells = (bivalue & position.peers(pivot)).iter().filter(fits).collect();
        for one in pincers {
            pincers.remove(one);
            for other in pincers {
                let [first, second] = [one, other].map(|cell| position.candidates(cell));
                let Some(digit) = (first & second).only() else { continue };
                if first ^ second != digits - DigitSet::of(digit) {
                    continue;
                }
                let mut victims = position.peers(one) & position.peers(other) & position.places(digit);
                if digits.contains(digit) {
                    victims &= position.peers(pivot);
                }
                if !victims.is_empty() {
                    let pattern = Pattern::Wing { pivot: pivot.into(), pincers: [one.into(), other.into()], digit };
                    found(Step::eliminating(technique, position.select(victims, DigitSet::of(digit)), pattern))?;
                }
            }
        }
    }
    GO_ON
}
