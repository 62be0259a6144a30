//! Naked and hidden pairs, triples and quads.

use super::{Flow, GO_ON, Sink, bits, cells_of, locked_choices};
use crate::logic::pattern::{Pattern, Subset};
use crate::logic::{Position, Step, Technique};
use crate::{CellSet, DigitSet, House};

/// Sets of `size` cells (2 to 4) that can hold only as many digits. Each step eliminates in one house.
pub(crate) fn naked(position: &Position, size: usize, houses: impl IntoIterator<Item = House>, found: Sink) -> Flow {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][size - 2];
    for house in houses {
        let digits_by_cell = cells_of(house).map(|cell| position.candidates(cell).bits());
        locked_choices(&digits_by_cell, size, &mut |cells, digits| {
            if bits(!cells).all(|other| digits_by_cell[other] & digits == 0) {
                return GO_ON;
            }
            let subset = subset(house, cells, digits);
            let eliminate = position.select(house.cells() - subset.cells, subset.digits);
            found(Step::eliminating(technique, eliminate, Pattern::NakedSubset(subset)))
        })?;
    }
    GO_ON
}

/// Sets of `size` digits (2 to 4) that fit in only as many cells of a house.
pub(crate) fn hidden(position: &Position, size: usize, houses: impl IntoIterator<Item = House>, found: Sink) -> Flow {
    let technique = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][size - 2];
    for house in houses {
        let mut cells_by_digit = [0; 9];
        for (index, &cell) in cells_of(house).iter().enumerate() {
            position.candidates(cell).iter().for_each(|digit| cells_by_digit[digit.index()] |= 1 << index);
        }
        locked_choices(&cells_by_digit, size, &mut |digits, cells| {
            if bits(!digits).all(|other| cells_by_digit[other] & cells == 0) {
                return GO_ON;
            }
            let subset = subset(house, cells, digits);
            let eliminate = position.select(subset.cells, !subset.digits);
            found(Step::eliminating(technique, eliminate, Pattern::HiddenSubset(subset)))
        })?;
    }
    GO_ON
}

fn subset(house: House, cells: u16, digits: u16) -> Subset {
    let cells: CellSet = bits(cells).map(|index| cells_of(house)[index]).collect();
    Subset { house, cells, digits: DigitSet::from_bits(digits) }
}
