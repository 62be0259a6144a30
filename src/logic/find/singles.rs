//! Cells that can be filled at a glance.

use super::{Flow, GO_ON, Sink, cells_of, houses};
use crate::logic::pattern::Pattern;
use crate::logic::{Position, Step, Technique};
use crate::{Candidate, DigitSet, HouseKind};

/// Houses of these kinds with one empty cell.
pub(crate) fn last_cells(position: &Position, kinds: &[HouseKind], found: Sink) -> Flow {
    for house in houses(kinds) {
        let Some(cell) = (house.cells() & position.empty_cells()).only() else { continue };
        let Some(digit) = position.candidates(cell).only() else { continue };
        let technique = match house.kind() {
            HouseKind::Row => Technique::LastInRow,
            HouseKind::Column => Technique::LastInColumn,
            HouseKind::Box => Technique::LastInBox,
        };
        found(Step::placing(technique, Candidate::new(cell, digit), Pattern::LastCell(house)))?;
    }
    GO_ON
}

/// Digits with one place in a house of these kinds, by house and then by digit.
pub(crate) fn hidden(position: &Position, kinds: &[HouseKind], found: Sink) -> Flow {
    for house in houses(kinds) {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in cells_of(house) {
            twice |= once & position.candidates(cell);
            once |= position.candidates(cell);
        }
        for digit in once - twice {
            let Some(cell) = position.places_in(digit, house).first() else { continue };
            found(Step::placing(Technique::HiddenSingle, Candidate::new(cell, digit), Pattern::HiddenSingle(house)))?;
        }
    }
    GO_ON
}

/// Cells with one candidate, in reading order.
pub(crate) fn naked(position: &Position, found: Sink) -> Flow {
    lone_candidates(position)
        .try_for_each(|lone| found(Step::placing(Technique::NakedSingle, lone, Pattern::NakedSingle)))
}

/// Cells that see eight different digits in their row and column.
pub(crate) fn intersections(position: &Position, found: Sink) -> Flow {
    for lone in lone_candidates(position) {
        let [row, column, _] = lone.cell.houses();
        if position.grid().digits_in(row.cells() | column.cells()).len() == 8 {
            found(Step::placing(Technique::Intersection, lone, Pattern::Intersection))?;
        }
    }
    GO_ON
}

fn lone_candidates(position: &Position) -> impl Iterator<Item = Candidate> {
    position.cells_with(1).iter().filter_map(|cell| Some(Candidate::new(cell, position.candidates(cell).first()?)))
}
