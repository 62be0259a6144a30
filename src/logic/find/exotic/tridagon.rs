//! Tridagons.

use super::{box_of, cell_at, report};
use crate::CellSet;
use crate::logic::Technique;
use crate::logic::exotic::{Exotic, Tridagon};
use crate::logic::find::{Flow, GO_ON, Sink};
use crate::logic::geometry::Classic;
use crate::logic::position::Position;
use crate::rules::{DigitSet, House};

/// The pairs of bands, or of stacks.
const CHUTES: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];
/// Guardians in more cells than this hardly ever see a common candidate.
const MOST_GUARDED: usize = 3;

type Diagonal = (House, CellSet, bool);

pub(crate) fn find(position: &Position<Classic>, found: Sink) -> Flow {
    for digits in (0..512_u16).filter(|bits| bits.count_ones() == 3).map(DigitSet::from_bits) {
        let (open, guarded) = (position.places_of(digits), position.places_of(!digits));
        if (open - guarded).len() + MOST_GUARDED < 12 {
            continue;
        }
        for (bands, stacks) in CHUTES.into_iter().flat_map(|bands| CHUTES.map(|stacks| (bands, stacks))) {
            let mut patterns = vec![Vec::new()];
            for (band, stack) in bands.into_iter().flat_map(|band| stacks.map(|stack| (band, stack))) {
                let diagonals = diagonals(band, stack).filter(|(_, cells, _)| cells.is_subset(open));
                let longer =
                    diagonals.flat_map(|next| patterns.iter().map(move |so_far| [&so_far[..], &[next]].concat()));
                patterns = longer.filter(|pattern| (cells(pattern) & guarded).len() <= MOST_GUARDED).collect();
            }
            for pattern in
                patterns.iter().filter(|pattern| pattern.iter().filter(|(.., rises)| *rises).count() % 2 == 1)
            {
                conclude(position, digits, pattern, found)?;
            }
        }
    }
    GO_ON
}

/// The six ways to take a cell from each row and column of a box.
fn diagonals(band: usize, stack: usize) -> impl Iterator<Item = Diagonal> {
    (0..6).map(move |way| {
        let rises = way >= 3;
        let column = |row: usize| (way + if rises { 3 - row } else { row }) % 3;
        let cells = (0..3).map(|row| cell_at(3 * band + row, 3 * stack + column(row)));
        (box_of(cell_at(3 * band, 3 * stack)), cells.collect(), rises)
    })
}

fn cells(pattern: &[Diagonal]) -> CellSet {
    pattern.iter().fold(CellSet::EMPTY, |all, &(_, cells, _)| all | cells)
}

fn conclude(position: &Position<Classic>, digits: DigitSet, pattern: &[Diagonal], found: Sink) -> Flow {
    let guarded = cells(pattern) & position.places_of(!digits);
    let others = position.candidates_in(guarded) - digits;
    let eliminate = match (guarded.len(), others.len()) {
        (1, _) => position.select(guarded, digits),
        (_, 1) => position.select(position.seeing(guarded), others),
        _ => return GO_ON,
    };
    let diagonals = std::array::from_fn(|i| (pattern[i].0, pattern[i].1.into(), pattern[i].2));
    let guardians = position.select(guarded, others);
    report(Technique::Tridagon, eliminate, || Exotic::Tridagon(Tridagon { digits, diagonals, guardians }), found)
}
