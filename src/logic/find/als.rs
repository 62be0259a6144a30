//! Almost locked sets, and the death blossom made of them. Chains of them are in [`super::chains`].

use super::{Flow, Sink};
use crate::logic::Technique;
use crate::logic::geometry::{CellBits, CellIndex, Geometry};
use crate::logic::pattern::{Als, Pattern};
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::rules::{Digit, DigitSet};

/// Every almost locked set, smallest first. One that lies in two houses comes once.
pub(crate) fn all<G: Geometry>(position: &Position<G>) -> Vec<Als<G::Cells>> {
    let mut sets = Vec::new();
    for house in position.geometry.houses().iter().copied() {
        let empty = position.cells_of(house) & position.empty_cells();
        each_group(position, empty, |cells, size, digits| {
            if digits.len() == size + 1 && position.houses_holding(cells).next() == Some(house) {
                sets.push(Als { house, cells, digits });
            }
        });
    }
    sets.sort_by_key(|als| als.digits.len());
    sets
}

/// A house of more than nine cells has too many subsets to visit, so only those with this many digits at most are.
const MOST_DIGITS_IF_LARGE: usize = 6;

/// Visits each non-empty subset of some cells of a house, with its size and its candidates.
pub(super) fn each_group<G: Geometry>(
    position: &Position<G>,
    cells: G::Cells,
    mut visit: impl FnMut(G::Cells, usize, DigitSet),
) {
    fn grow<G: Geometry>(
        position: &Position<G>,
        mut open: G::Cells,
        (cells, size, digits): (G::Cells, usize, DigitSet),
        visit: &mut impl FnMut(G::Cells, usize, DigitSet),
    ) {
        for cell in open {
            open.remove(cell);
            let group = (cells | G::Cells::of(cell), size + 1, digits | position.candidates(cell));
            if position.geometry.size() <= 9 || group.2.len() <= MOST_DIGITS_IF_LARGE {
                visit(group.0, group.1, group.2);
                grow(position, open, group, visit);
            }
        }
    }
    grow(position, cells, (G::Cells::EMPTY, 0, DigitSet::EMPTY), &mut visit);
}

/// For each stem and elimination, the blossom with the smallest petals. Smaller blossoms come first.
pub(crate) fn death_blossoms<G: Geometry>(position: &Position<G>, sets: &[Als<G::Cells>], found: Sink) -> Flow {
    let sights: Vec<G::PerDigit<G::Cells>> = sets.iter().map(|als| sights(position, als)).collect();
    let mut blossoms = Vec::new();
    for digit in position.digits() {
        // For each candidate, the places of `digit` that some petal would rule out if it were true.
        let mut reach = vec![G::per_digit(G::Cells::EMPTY); G::CELLS];
        for (als, sights) in sets.iter().zip(&sights).filter(|(_, sights)| !sights[digit.index()].is_empty()) {
            for lost in als.digits - DigitSet::of(digit) {
                sights[lost.index()].iter().for_each(|stem| reach[stem.index()][lost.index()] |= sights[digit.index()]);
            }
        }
        for stem in position.empty_cells() - position.places(digit) - position.cells_with(1) {
            let options = position.candidates(stem);
            let reached = |victims, lost: Digit| victims & reach[stem.index()][lost.index()];
            let mut victims = options.iter().fold(position.places(digit), reached);
            while let Some(victim) = victims.first() {
                let serves = |i: usize, lost: Digit| {
                    sights[i][lost.index()].contains(stem) && sights[i][digit.index()].contains(victim)
                };
                let petals: Vec<_> = options
                    .iter()
                    .filter_map(|lost| Some((lost, (0..sets.len()).find(|&i| serves(i, lost))?)))
                    .collect();
                let removed = petals
                    .iter()
                    .fold(position.geometry.board(), |removed, &(_, i)| removed & sights[i][digit.index()]);
                victims -= removed;
                let size: usize = petals.iter().map(|&(_, i)| sets[i].digits.len()).sum();
                let petals = petals.into_iter().map(|(lost, i)| (lost, sets[i].widened())).collect();
                let eliminate = position.select(removed, DigitSet::of(digit));
                let pattern = Pattern::DeathBlossom { stem: stem.into(), digit, petals };
                blossoms.push((size, Step::eliminating(Technique::DeathBlossom, eliminate, pattern)));
            }
        }
    }
    blossoms.sort_by_key(|&(size, _)| size);
    blossoms.into_iter().try_for_each(|(_, step)| found(step))
}

/// For each digit of a set, its places elsewhere that see all those in the set.
fn sights<G: Geometry>(position: &Position<G>, als: &Als<G::Cells>) -> G::PerDigit<G::Cells> {
    let mut sights = G::per_digit(G::Cells::EMPTY);
    for digit in als.digits {
        sights[digit.index()] = position.seeing(als.cells & position.places(digit)) & position.places(digit);
    }
    sights
}
