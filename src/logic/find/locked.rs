//! Locked candidates: a digit that one house confines to its crossing with another.

use super::{Flow, GO_ON, Sink, cells_of, houses};
use crate::logic::pattern::Pattern;
use crate::logic::{Position, Step, Technique};
use crate::{DigitSet, HouseKind};

/// Digits confined by a `base` house to a `cover` house, by base, cover and digit. One kind of the two is the box.
///
/// With boxes as base this is pointing; with lines, claiming. A digit with one place is a single, and is left out.
pub(crate) fn find(position: &Position, base: HouseKind, cover: HouseKind, found: Sink) -> Flow {
    let technique = if base == HouseKind::Box { Technique::Pointing } else { Technique::Claiming };
    let thirds = match cover {
        HouseKind::Column => [[0, 3, 6], [1, 4, 7], [2, 5, 8]],
        _ => [[0, 1, 2], [3, 4, 5], [6, 7, 8]],
    };
    for base in houses(&[base]) {
        let cells = cells_of(base);
        let held = thirds.map(|third| third.map(|i| position.candidates(cells[i])));
        let any = held.map(|[a, b, c]| a | b | c);
        for (i, [a, b, c]) in held.into_iter().enumerate() {
            let twice = (a & b) | (a & c) | (b & c);
            let cover = cells[thirds[i][0]].houses()[cover as usize];
            for digit in twice - any[(i + 1) % 3] - any[(i + 2) % 3] {
                let victims = position.places_in(digit, cover) - base.cells();
                if !victims.is_empty() {
                    let eliminate = position.select(victims, DigitSet::of(digit));
                    found(Step::eliminating(technique, eliminate, Pattern::Locked { digit, base, cover }))?;
                }
            }
        }
    }
    GO_ON
}
