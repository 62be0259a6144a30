//! How much a person has to check to see a step, which ranks the steps of one technique.

use super::geometry::{CellBits, CellIndex, Geometry, is_line};
use super::pattern::{Deadly, Escape, Pattern, Shape};
use super::position::Position;
use super::step::Step;
use super::sums::{Source, Sum};
use crate::rules::{Candidate, House};

/// People scan boxes before lines, and do without pencil marks while they can.
const FOR_A_LINE: usize = 4;
const FOR_MARKS: usize = 100;
/// Adding up a house, or checking a conflict, is as much work as going through a few candidates.
const FOR_A_SUM: usize = 3;

pub(super) fn effort<G: Geometry>(step: &Step, position: &Position<G>) -> usize {
    let gaps = |house: House| position.empty_in(house).len();
    let for_marks = || if needs_marks(step, position) { FOR_MARKS } else { 0 };
    match &step.pattern {
        &Pattern::HiddenSingle(house) => {
            let for_line = if is_line(house) { FOR_A_LINE } else { 0 };
            gaps(house) + 2 * blockers(position, step.place[0], house).len() + for_line + for_marks()
        }
        Pattern::Intersection | Pattern::NakedSingle => {
            position.houses_of(G::Cell::narrow(step.place[0].cell)).map(gaps).min().unwrap_or(0) + for_marks()
        }
        Pattern::Deadly(Deadly { shape, escape, .. }) => {
            let size = if let Shape::Loop { cells, .. } = shape { cells.len() } else { 0 };
            size + match escape {
                Escape::OneCell => 0,
                Escape::OneDigit(_) => 1,
                Escape::Locked { .. } => 2,
                Escape::Diagonal { .. } | Escape::Corner { .. } => 3,
                Escape::Naked(subset) | Escape::Hidden(subset) => 2 + subset.cells.len(),
            }
        }
        Pattern::Colouring(colouring) => colouring.clusters.iter().map(|cluster| cluster.pairs.len()).sum(),
        Pattern::Addition(addition) => {
            let left: usize =
                addition.sum.cells().iter().map(|cell| position.candidates(G::Cell::narrow(cell)).len()).sum();
            let left = if addition.held.is_some() { left } else { left - step.eliminate.len() };
            left + FOR_A_SUM * (additions(&addition.sum) + addition.conflicts.len())
        }
        Pattern::Exotic(pattern) => pattern.pairs().count(),
        _ => 0,
    }
}

/// How many houses, and how many parts of cages, go into a sum.
fn additions(sum: &Sum) -> usize {
    match &sum.source {
        Source::Cage(_) => 0,
        Source::Houses { houses, .. } => houses.len(),
        Source::Split { whole, part } => additions(whole) + additions(part),
    }
}

/// Whether it takes pencil marks to see the step. Only a single may show in the placed digits alone.
pub(super) fn needs_marks<G: Geometry>(step: &Step, position: &Position<G>) -> bool {
    match (&step.pattern, step.place.first()) {
        (Pattern::LastCell(_) | Pattern::Intersection, _) | (Pattern::Addition(_), Some(_)) => false,
        (&Pattern::HiddenSingle(house), Some(placed)) => {
            (position.empty_in(house) - position.seen_by(position.copies(placed.digit))).len() > 1
        }
        (Pattern::NakedSingle, Some(placed)) => {
            (position.digits() - position.digits_in(position.peers(G::Cell::narrow(placed.cell)))).len() > 1
        }
        _ => true,
    }
}

/// The fewest placed copies of the digit that bar it from all the cells of `house` that any of them bars it from.
pub(super) fn blockers<G: Geometry>(position: &Position<G>, placed: Candidate, house: House) -> G::Cells {
    let copies = position.copies(placed.digit);
    let others = position.empty_in(house) - G::Cells::of(G::Cell::narrow(placed.cell));
    let mut best = (usize::MAX, copies);
    cover(position, copies, others & position.seen_by(copies), (0, G::Cells::EMPTY), &mut best);
    best.1
}

/// Adds to the `chosen` copies, which come with their number, until no cell is left `open`.
fn cover<G: Geometry>(
    position: &Position<G>,
    copies: G::Cells,
    open: G::Cells,
    (count, chosen): (usize, G::Cells),
    best: &mut (usize, G::Cells),
) {
    let Some(cell) = open.first() else { return *best = (count, chosen).min(*best) };
    if count < best.0 {
        for copy in copies & position.peers(cell) {
            cover(position, copies, open - position.peers(copy), (count + 1, chosen | G::Cells::of(copy)), best);
        }
    }
}
