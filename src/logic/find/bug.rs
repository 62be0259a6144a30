//! The bivalue universal grave, or BUG: a position with two of everything has no single solution.

use super::deadly::Threat;
use super::{Flow, GO_ON, Sink};
use crate::logic::Technique;
use crate::logic::geometry::{CellBits, Geometry};
use crate::logic::pattern::Shape;
use crate::logic::position::Position;
use crate::rules::{Candidate, Digit};

/// Types 1, 2, 4 and 3, in that order. Type 1 removes the other candidates of its cell.
pub(crate) fn find<G: Geometry>(position: &Position<G>, found: Sink) -> Flow {
    let Some(extras) = extras(position) else { return GO_ON };
    let technique = if extras.len() == 1 { Technique::BugPlusOne } else { Technique::BugPlusN };
    Threat::new(position, technique, Shape::Bug, extras).escapes(found)
}

/// The candidates without which the position would be a grave. Each must stand out in one of its houses.
fn extras<G: Geometry>(position: &Position<G>) -> Option<Vec<Candidate>> {
    let crowded = position.empty_cells() - position.cells_with(2);
    let mut grave = position.clone();
    let mut extras = Vec::new();
    for (digit, places) in odd_places(position) {
        if !places.intersects(crowded) {
            return None;
        }
        let extra = (places & crowded).only().map(|cell| Candidate::new(cell.into(), digit));
        if let Some(extra) = extra.filter(|&extra| grave.has(extra)) {
            grave.eliminate(extra);
            extras.push(extra);
        }
    }
    extras.sort();
    (grave.cells_with(2) == grave.empty_cells() && odd_places(&grave).next().is_none()).then_some(extras)
}

/// The places of each digit in each house, where they are neither none nor two.
fn odd_places<G: Geometry>(position: &Position<G>) -> impl Iterator<Item = (Digit, G::Cells)> {
    let in_house = move |&house| position.digits().iter().map(move |digit| (digit, position.places_in(digit, house)));
    position.geometry.houses().iter().flat_map(in_house).filter(|(_, places)| !matches!(places.len(), 0 | 2))
}
