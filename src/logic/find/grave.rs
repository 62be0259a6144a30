//! The bivalue universal grave: a position with two of everything has no single solution.

use super::escapes::Threat;
use super::{Flow, GO_ON, Sink};
use crate::logic::pattern::Shape;
use crate::logic::{Position, Technique};
use crate::{Candidate, Digit, House};

/// Types 1, 2, 4 and 3, in that order. Type 1 removes the other candidates of its cell.
pub(crate) fn find(position: &Position, found: Sink) -> Flow {
    let Some(extras) = extras(position) else { return GO_ON };
    let technique = if extras.len() == 1 { Technique::BugPlusOne } else { Technique::BugPlusN };
    Threat::new(position, technique, Shape::Grave, extras).escapes(found)
}

/// The candidates without which the position would be a grave. Each must stand out in one of its houses.
fn extras(position: &Position) -> Option<Vec<Candidate>> {
    let crowded = position.empty_cells() - position.cells_with(2);
    let odd_places = |position: Position| {
        let pairs = House::all().flat_map(|house| Digit::all().map(move |digit| (house, digit)));
        let places = pairs.map(move |(house, digit)| (digit, position.places_in(digit, house)));
        places.filter(|(_, places)| !matches!(places.len(), 0 | 2))
    };
    let mut grave = *position;
    let mut extras = Vec::new();
    for (digit, places) in odd_places(*position) {
        if !places.intersects(crowded) {
            return None;
        }
        let extra = (places & crowded).only().map(|cell| Candidate::new(cell, digit));
        if let Some(extra) = extra.filter(|&extra| grave.has(extra)) {
            grave.eliminate(extra);
            extras.push(extra);
        }
    }
    extras.sort();
    (grave.cells_with(2) == grave.empty_cells() && odd_places(grave).next().is_none()).then_some(extras)
}
