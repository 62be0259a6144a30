//! Wings: a pivot and two cells with two candidates each.

use super::{Flow, GO_ON, Sink};
use crate::logic::pattern::Pattern;
use crate::logic::{Position, Step, Technique};
use crate::{CellSet, DigitSet};

/// XY-Wings, whose pivot has 2 candidates, or XYZ-Wings, whose pivot has 3. Pivots come in reading order.
pub(crate) fn find(position: &Position, pivot_size: usize, found: Sink) -> Flow {
    let technique = if pivot_size == 2 { Technique::XyWing } else { Technique::XyzWing };
    let bivalue = position.cells_with(2);
    for pivot in position.cells_with(pivot_size) {
        let digits = position.candidates(pivot);
        let fits = |&cell: &_| (position.candidates(cell) & digits).len() == pivot_size - 1;
        let mut pincers: CellSet = (bivalue & pivot.peers()).iter().filter(fits).collect();
        for one in pincers {
            pincers.remove(one);
            for other in pincers {
                let [first, second] = [one, other].map(|cell| position.candidates(cell));
                let Some(digit) = (first & second).only() else { continue };
                if first ^ second != digits - DigitSet::of(digit) {
                    continue;
                }
                let mut victims = one.peers() & other.peers() & position.places(digit);
                if digits.contains(digit) {
                    victims &= pivot.peers();
                }
                if !victims.is_empty() {
                    let pattern = Pattern::Wing { pivot, pincers: [one, other], digit };
                    found(Step::eliminating(technique, position.select(victims, DigitSet::of(digit)), pattern))?;
                }
            }
        }
    }
    GO_ON
}
