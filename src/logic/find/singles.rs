//! Cells that can be filled at a glance.

use super::{Flow, GO_ON, Sink};
use crate::logic::Technique;
use crate::logic::geometry::{CellBits, CellIndex, Geometry, is_line};
use crate::logic::pattern::Pattern;
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::rules::{Candidate, DigitSet, HouseKind};

/// Houses of these kinds with one empty cell.
pub(crate) fn last_cells<G: Geometry>(position: &Position<G>, kinds: &[HouseKind], found: Sink) -> Flow {
    for house in position.houses(kinds) {
        let Some(cell) = position.empty_in(house).only() else { continue };
        let Some(digit) = position.candidates(cell).only() else { continue };
        let technique = match house.kind() {
            HouseKind::Row => Technique::LastInRow,
            HouseKind::Column => Technique::LastInColumn,
            HouseKind::Box => Technique::LastInBox,
            _ => Technique::LastInRegion,
        };
        found(Step::placing(technique, Candidate::new(cell.into(), digit), Pattern::LastCell(house)))?;
    }
    GO_ON
}

/// Digits with one place in a house of these kinds, by house and then by digit.
pub(crate) fn hidden<G: Geometry>(position: &Position<G>, kinds: &[HouseKind], found: Sink) -> Flow {
    for house in position.houses(kinds) {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in position.geometry.members(house) {
            twice |= once & position.candidates(cell);
            once |= position.candidates(cell);
        }
        for digit in once - twice {
            let Some(cell) = position.places_in(digit, house).first() else { continue };
            found(Step::placing(
                Technique::HiddenSingle,
                Candidate::new(cell.into(), digit),
                Pattern::HiddenSingle(house),
            ))?;
        }
    }
    GO_ON
}

/// Cells with one candidate, in reading order.
pub(crate) fn naked<G: Geometry>(position: &Position<G>, found: Sink) -> Flow {
    lone_candidates(position)
        .try_for_each(|lone| found(Step::placing(Technique::NakedSingle, lone, Pattern::NakedSingle)))
}

/// Cells that see all the other digits in their row and column.
pub(crate) fn intersections<G: Geometry>(position: &Position<G>, found: Sink) -> Flow {
    for lone in lone_candidates(position) {
        let lines = position.houses_of(G::Cell::narrow(lone.cell)).filter(|&house| is_line(house));
        let cells = lines.fold(G::Cells::EMPTY, |cells, line| cells | position.cells_of(line));
        if position.digits_in(cells).len() + 1 == position.geometry.size() {
            found(Step::placing(Technique::Intersection, lone, Pattern::Intersection))?;
        }
    }
    GO_ON
}

fn lone_candidates<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = Candidate> {
    position
        .cells_with(1)
        .iter()
        .filter_map(|cell| Some(Candidate::new(cell.into(), position.candidates(cell).first()?)))
}
