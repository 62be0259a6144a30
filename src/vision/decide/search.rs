//! The likeliest givens that have exactly one solution.
//!
//! Costs are in nats: the logarithm of how many times less likely a reading is than the first impression.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::Belief;
use crate::solve::{Outcome, solve};
use crate::{Cell, CellSet, Control, Digit, Grid, Stopped};

/// A cell this much likelier than any alternative is clear, and is never changed.
const CLEAR: f32 = 6.0;
/// The most that all changes may cost together.
const DEAREST: f32 = 14.0;
/// Changes that cost more than this together may have reached one solution by luck.
const BOLD: f32 = 3.0;
/// Another solution that costs no more than this above the best is a rival.
const RIVALRY: f32 = 3.5;
/// Givens with more clashing cells than this are past mending.
const MOST_CLASHES: usize = 16;
/// These two bound the work on a grid that is all doubt, to a few milliseconds.
const MOST_SOLVES: usize = 250;
const MOST_READINGS: usize = 5_000;

/// Givens with one solution.
#[derive(Clone, Copy)]
pub(super) struct ProperGivens {
    pub givens: Grid,
    pub solution: Grid,
    /// The cells where the choice was bold, or where a rival with another solution differs.
    pub contested: CellSet,
}

/// Another value for a cell of the givens.
struct Change {
    cell: Cell,
    digit: Option<Digit>,
    cost: f32,
}

/// The givens at first sight.
pub(super) fn first_impression(beliefs: &[Belief; 81]) -> Grid {
    Grid::from_valid_values(beliefs.map(|belief| super::likeliest(&belief.as_given()) as u8))
}

/// Tries readings in order of cost, changing only what could cure each one's fault.
pub(super) fn search(beliefs: &[Belief; 81], control: &Control) -> Result<Option<ProperGivens>, Stopped> {
    let start = first_impression(beliefs);
    if start.clashes().len() > MOST_CLASHES {
        return Ok(None);
    }
    let changes = possible_changes(beliefs, &start);
    // The bits of a float that is not negative sort as it does.
    let mut queue = BinaryHeap::from([Reverse((0f32.to_bits(), start))]);
    let mut queued = BTreeSet::from([start]);
    let mut unique: Vec<(f32, ProperGivens)> = Vec::new();
    // A clue that is out of sight explains several solutions better than any strained reading of the others.
    let lacks_clues = beliefs.iter().any(|belief| belief.hidden) && matches!(solve(&start), Outcome::Multiple(_));
    let (mut solves, mut bound) = (0, if lacks_clues { BOLD } else { DEAREST });
    while let Some(Reverse((cost, givens))) = queue.pop() {
        let cost = f32::from_bits(cost);
        if cost > bound || solves == MOST_SOLVES || queued.len() > MOST_READINGS {
            break;
        }
        control.check()?;
        let clashes = givens.clashes();
        solves += usize::from(clashes.is_empty());
        let outcome = if clashes.is_empty() { solve(&givens) } else { Outcome::Unsolvable };
        if let Outcome::Unique(solution) = outcome {
            let total = cost + disagreement(beliefs, &givens, &solution);
            bound = bound.min(total + RIVALRY);
            unique.push((total, ProperGivens { givens, solution, contested: CellSet::EMPTY }));
        }
        let suspects = first_clash(&givens, clashes).unwrap_or(givens.filled());
        let could_help = |change: &&Change| match outcome {
            Outcome::Unsolvable => suspects.contains(change.cell),
            Outcome::Multiple(_) => change.digit.is_some(),
            Outcome::Unique(solution) => change.digit.is_some() && change.digit != solution.get(change.cell),
        };
        let changed = givens.differences(&start);
        for change in changes.iter().filter(could_help).filter(|change| !changed.contains(change.cell)) {
            let mut next = givens;
            next.set(change.cell, change.digit);
            if cost + change.cost <= bound && queued.insert(next) {
                queue.push(Reverse(((cost + change.cost).to_bits(), next)));
            }
        }
    }

    let Some(&(least, mut best)) = unique.iter().min_by(|a, b| a.0.total_cmp(&b.0)) else { return Ok(None) };
    for (_, rival) in unique.iter().filter(|(cost, other)| *cost < least + RIVALRY && other.solution != best.solution) {
        best.contested |= rival.givens.differences(&best.givens);
    }
    best.contested |= bold_changes(&changes, &best.givens);
    Ok(Some(best))
}

fn possible_changes(beliefs: &[Belief; 81], start: &Grid) -> Vec<Change> {
    let of_cell = |cell: Cell| {
        let chances = beliefs[cell.index()].as_given();
        let first = usize::from(start.values()[cell.index()]);
        (0..10).filter(move |&value| value != first).map(move |value| Change {
            cell,
            digit: Digit::new(value as u8),
            cost: (chances[first] / chances[value]).ln().abs(),
        })
    };
    Cell::all().flat_map(of_cell).filter(|change| change.cost < CLEAR).collect()
}

/// The changed cells, if together they strain the picture so much that a unique solution may be luck.
fn bold_changes(changes: &[Change], givens: &Grid) -> CellSet {
    let made = changes.iter().filter(|change| givens.get(change.cell) == change.digit);
    let bold = made.clone().map(|change| change.cost).sum::<f32>() > BOLD;
    made.filter(|_| bold).map(|change| change.cell).collect()
}

/// One clashing cell and those it clashes with. One of them has to change.
fn first_clash(givens: &Grid, clashes: CellSet) -> Option<CellSet> {
    let cell = clashes.first()?;
    let same = (clashes & cell.peers()).iter().filter(|&peer| givens.get(peer) == givens.get(cell));
    Some(same.chain([cell]).collect())
}

/// The cost of the entries that a solution would make wrong. It is capped, as one slip leads a player to many.
fn disagreement(beliefs: &[Belief; 81], givens: &Grid, solution: &Grid) -> f32 {
    /// The chance that an entry is simply wrong.
    const SLIP: f32 = 0.1;
    /// Three independent slips.
    const CAP: f32 = 7.0;
    let cost = |cell: Cell| {
        let chances = beliefs[cell.index()].digit;
        -(chances[0] + chances[usize::from(solution.values()[cell.index()])] + SLIP).min(1.0).ln()
    };
    (!givens.filled()).iter().map(cost).sum::<f32>().min(CAP)
}
