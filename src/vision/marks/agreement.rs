//! What the cells of one grid say about each other's marks.
//!
//! The network judges a cell as if it came from anywhere. But one program or person made all the marks, in one layout
//! and with the same regard for the placed digits. Each habit is estimated from the whole grid, by expectation and
//! maximisation, and then replaces the network's prior.

use crate::vision::classify::{LAYOUTS, MarkScores, TRAINED_LAYOUT_SHARES, TRAINED_MARK_SHARE};
use crate::{Digit, DigitSet};

/// The probability that each digit is noted in a cell.
pub(super) type Chances = [f32; 9];

/// The estimates hardly move after this many rounds.
const ROUNDS: usize = 6;

pub(super) fn is_marked(chances: &Chances) -> bool {
    chances.iter().any(|&chance| chance > 0.5)
}

/// Each cell's marks, with the layouts weighed by how common they are in this grid.
pub(super) fn in_shared_layout(cells: &[MarkScores]) -> Vec<Chances> {
    /// The shares of training count as this many cells, so that an odd cell may always have another layout.
    const PRIOR_CELLS: f32 = 0.5;
    let mut shares = TRAINED_LAYOUT_SHARES;
    for _ in 0..ROUNDS {
        let mut counts = TRAINED_LAYOUT_SHARES.map(|share| PRIOR_CELLS * share);
        for cell in cells.iter().filter(|cell| is_marked(&mixed(cell, shares))) {
            counts.iter_mut().zip(layout_of(cell, shares)).for_each(|(count, chance)| *count += chance);
        }
        shares = normalised(counts);
    }
    cells.iter().map(|cell| mixed(cell, shares)).collect()
}

fn layout_of(cell: &MarkScores, shares: [f32; LAYOUTS]) -> [f32; LAYOUTS] {
    normalised(std::array::from_fn(|layout| cell.layout[layout] * shares[layout] / TRAINED_LAYOUT_SHARES[layout]))
}

fn mixed(cell: &MarkScores, shares: [f32; LAYOUTS]) -> Chances {
    let layouts = layout_of(cell, shares);
    std::array::from_fn(|digit| layouts.iter().zip(&cell.marks).map(|(weight, marks)| weight * marks[digit]).sum())
}

fn normalised(weights: [f32; LAYOUTS]) -> [f32; LAYOUTS] {
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// Weighs the marks of the marked cells by how often this player notes a digit that a cell's houses allow, and one that
/// they forbid. That settles an unclear mark, and is too weak to overrule a clear one.
pub(super) fn with_players_habits(cells: &[Chances], forbidden: &[DigitSet]) -> Vec<Chances> {
    /// Anyone may leave a stale mark or strike a candidate, whatever they do elsewhere.
    const RATES: [f32; 2] = [0.02, 0.85];
    /// The rate of training counts as this many digits.
    const PRIOR_DIGITS: f32 = 3.0;
    let marked: Vec<usize> = (0..cells.len()).filter(|&index| is_marked(&cells[index])).collect();
    let mut weighed = cells.to_vec();
    for are_forbidden in [false, true] {
        let places = marked.iter().flat_map(|&index| {
            let alike = Digit::all().filter(move |&digit| forbidden[index].contains(digit) == are_forbidden);
            alike.map(move |digit| (index, digit.index()))
        });
        for _ in 0..ROUNDS {
            let noted: f32 = places.clone().map(|(index, digit)| weighed[index][digit]).sum();
            let rate = (noted + PRIOR_DIGITS * TRAINED_MARK_SHARE) / (places.clone().count() as f32 + PRIOR_DIGITS);
            let rate = rate.clamp(RATES[0], RATES[1]);
            for (index, digit) in places.clone() {
                let there = cells[index][digit] * rate / TRAINED_MARK_SHARE;
                let absent = (1.0 - cells[index][digit]) * (1.0 - rate) / (1.0 - TRAINED_MARK_SHARE);
                weighed[index][digit] = there / (there + absent);
            }
        }
    }
    weighed
}
