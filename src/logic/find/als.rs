//! Almost locked sets, and the death blossom made of them. Chains of them are in [`super::chains`].

use super::{Flow, Sink, houses_holding, seeing};
use crate::logic::pattern::{Als, Pattern};
use crate::logic::{Position, Step, Technique};
use crate::{Cell, CellSet, Digit, DigitSet, House};

/// Every almost locked set, smallest first. One that lies in two houses comes once.
pub(crate) fn all(position: &Position) -> Vec<Als> {
    let mut sets = Vec::new();
    for house in House::all() {
        let empty = house.cells() & position.empty_cells();
        each_group(position, empty, |cells, size, digits| {
            if digits.len() == size + 1 && houses_holding(cells).next() == Some(house) {
                sets.push(Als { house, cells, digits });
            }
        });
    }
    sets.sort_by_key(|als| als.digits.len());
    sets
}

/// Visits each non-empty subset of at most nine cells, with its size and its candidates.
pub(super) fn each_group(position: &Position, cells: CellSet, mut visit: impl FnMut(CellSet, usize, DigitSet)) {
    fn grow(
        position: &Position,
        mut open: CellSet,
        (cells, size, digits): (CellSet, usize, DigitSet),
        visit: &mut impl FnMut(CellSet, usize, DigitSet),
    ) {
        for cell in open {
            open.remove(cell);
            let group = (cells | CellSet::of(cell), size + 1, digits | position.candidates(cell));
            visit(group.0, group.1, group.2);
            grow(position, open, group, visit);
        }
    }
    grow(position, cells, (CellSet::EMPTY, 0, DigitSet::EMPTY), &mut visit);
}

/// For each stem and elimination, the blossom with the smallest petals. Smaller blossoms come first.
pub(crate) fn death_blossoms(position: &Position, sets: &[Als], found: Sink) -> Flow {
    let sights: Vec<[CellSet; 9]> = sets.iter().map(|als| sights(position, als)).collect();
    let mut blossoms = Vec::new();
    for digit in Digit::all() {
        // For each candidate, the places of `digit` that some petal would rule out if it were true.
        let mut reach = [[CellSet::EMPTY; 9]; 81];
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
                let serves = |i: usize, lost: Digit| sees(&sights[i], lost, stem) && sees(&sights[i], digit, victim);
                let petals: Vec<_> = options
                    .iter()
                    .filter_map(|lost| Some((lost, (0..sets.len()).find(|&i| serves(i, lost))?)))
                    .collect();
                let removed = petals.iter().fold(CellSet::ALL, |removed, &(_, i)| removed & sights[i][digit.index()]);
                victims -= removed;
                let size: usize = petals.iter().map(|&(_, i)| sets[i].digits.len()).sum();
                let petals = petals.into_iter().map(|(lost, i)| (lost, sets[i])).collect();
                let eliminate = position.select(removed, DigitSet::of(digit));
                let pattern = Pattern::DeathBlossom { stem, digit, petals };
                blossoms.push((size, Step::eliminating(Technique::DeathBlossom, eliminate, pattern)));
            }
        }
    }
    blossoms.sort_by_key(|&(size, _)| size);
    blossoms.into_iter().try_for_each(|(_, step)| found(step))
}

/// For each digit of a set, its places elsewhere that see all those in the set.
fn sights(position: &Position, als: &Als) -> [CellSet; 9] {
    let mut sights = [CellSet::EMPTY; 9];
    for digit in als.digits {
        sights[digit.index()] = seeing(als.cells & position.places(digit)) & position.places(digit);
    }
    sights
}

fn sees(sights: &[CellSet; 9], digit: Digit, cell: Cell) -> bool {
    sights[digit.index()].contains(cell)
}
