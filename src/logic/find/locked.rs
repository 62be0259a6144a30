//! Locked candidates: a digit that one house confines to its crossing with another.

use super::{Flow, GO_ON, Sink};
use crate::logic::Technique;
use crate::logic::geometry::{CellBits, EVERY_KIND, Geometry, is_line};
use crate::logic::pattern::Pattern;
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::rules::{DigitSet, HouseKind};

/// Digits confined by a house of the `bases` to one of the `covers`, which are lists of kinds.
pub(crate) fn between<G: Geometry>(
    position: &Position<G>,
    bases: &[HouseKind],
    covers: &[&[HouseKind]],
    found: Sink,
) -> Flow {
    let present = |&&kind: &&HouseKind| !position.geometry.houses_of_kind(kind).is_empty();
    for &base in bases.iter().filter(present) {
        for &cover in covers.iter().copied().flatten().filter(present).filter(|&&cover| cover != base) {
            find(position, base, cover, found)?;
        }
    }
    GO_ON
}

/// Digits confined by a `base` house to a `cover` house, by base, cover and digit.
///
/// With lines as base this is claiming, and otherwise pointing. A digit with one place is a single, and is left out.
pub(crate) fn find<G: Geometry>(position: &Position<G>, base: HouseKind, cover: HouseKind, found: Sink) -> Flow {
    for &base in position.geometry.houses_of_kind(base) {
        let technique = if is_line(base) { Technique::Claiming } else { Technique::Pointing };
        for (cover, inside, outside) in position.geometry.crossings(base, cover) {
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for &cell in inside {
                twice |= once & position.candidates(cell);
                once |= position.candidates(cell);
            }
            for digit in outside.iter().fold(twice, |confined, &cell| confined - position.candidates(cell)) {
                let victims = position.places_in(digit, cover) - position.cells_of(base);
                if !victims.is_empty() {
                    let eliminate = position.select(victims, DigitSet::of(digit));
                    found(Step::eliminating(technique, eliminate, Pattern::Locked { digit, base, cover }))?;
                }
            }
        }
    }
    GO_ON
}

/// Digits whose places in a house are all seen by a cell, though no one house holds them and that cell.
pub(crate) fn common_peers<G: Geometry>(position: &Position<G>, found: Sink) -> Flow {
    for house in position.houses(EVERY_KIND) {
        for digit in position.candidates_in(position.empty_in(house)) {
            let places = position.places_in(digit, house);
            let seeing = position.seeing(places) & position.places(digit);
            if seeing.is_empty() {
                continue;
            }
            let victims = position.houses_holding(places).fold(seeing, |cells, other| cells - position.cells_of(other));
            if !victims.is_empty() && places.only().is_none() {
                let eliminate = position.select(victims, DigitSet::of(digit));
                found(Step::eliminating(Technique::CommonPeers, eliminate, Pattern::CommonPeers { digit, house }))?;
            }
        }
    }
    GO_ON
}
