//! Naked and hidden pairs, triples and quads.

use super::{Flow, GO_ON, Sink, bits, locked_choices, reaches_others};
use crate::logic::Technique;
use crate::logic::geometry::Geometry;
use crate::logic::pattern::{Pattern, Subset};
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::rules::{DigitSet, House};

/// Sets of `size` cells (2 to 4) that can hold only as many digits. Each step eliminates in one house.
pub(crate) fn naked<G: Geometry>(
    position: &Position<G>,
    size: usize,
    houses: impl IntoIterator<Item = House>,
    found: Sink,
) -> Flow {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][size - 2];
    for house in houses {
        let mut digits_by_cell = G::per_digit(0);
        for (digits, &cell) in digits_by_cell.as_mut().iter_mut().zip(position.geometry.members(house)) {
            *digits = position.candidates(cell).bits();
        }
        locked_choices::<G>(&digits_by_cell, size, &mut |cells, digits| {
            if !reaches_others(digits_by_cell.as_ref(), cells, digits) {
                return GO_ON;
            }
            let subset = subset(position, house, cells, digits);
            let eliminate = position.select(position.cells_of(house) - subset.cells, subset.digits);
            found(Step::eliminating(technique, eliminate, Pattern::NakedSubset(subset.widened())))
        })?;
    }
    GO_ON
}

/// Sets of `size` digits (2 to 4) that fit in only as many cells of a house.
pub(crate) fn hidden<G: Geometry>(
    position: &Position<G>,
    size: usize,
    houses: impl IntoIterator<Item = House>,
    found: Sink,
) -> Flow {
    let technique = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][size - 2];
    for house in houses {
        let mut cells_by_digit = G::per_digit(0_u16);
        for (index, &cell) in position.geometry.members(house).iter().enumerate() {
            position.candidates(cell).iter().for_each(|digit| cells_by_digit[digit.index()] |= 1 << index);
        }
        locked_choices::<G>(&cells_by_digit, size, &mut |digits, cells| {
            if !reaches_others(cells_by_digit.as_ref(), digits, cells) {
                return GO_ON;
            }
            let subset = subset(position, house, cells, digits);
            let eliminate = position.select(subset.cells, !subset.digits);
            found(Step::eliminating(technique, eliminate, Pattern::HiddenSubset(subset.widened())))
        })?;
    }
    GO_ON
}

fn subset<G: Geometry>(position: &Position<G>, house: House, cells: u16, digits: u16) -> Subset<G::Cells> {
    let cells: G::Cells = bits(cells).map(|index| position.geometry.members(house)[index]).collect();
    Subset { house, cells, digits: DigitSet::from_bits(digits) }
}
