//! The likeliest givens that make sense as a puzzle.
//!
//! Costs are in nats: the logarithm of how many times less likely a reading is than the first impression. Givens with
//! no solution are ruled out. Givens with several cost extra, unless a clue may be out of sight.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::Belief;
use crate::solve::{Outcome, first_solution, solve};
use crate::vision::FEWEST_GIVENS;
use crate::{Cell, CellSet, Control, Digit, Grid, Stopped};

/// A digit this much likelier than any alternative is clear, and is never changed.
const CLEAR: f32 = 6.0;
/// A cell this much likelier to be empty than to hold a digit is blank, and is never given one.
const BLANK: f32 = 3.0;
/// The most that all changes may cost together. Beyond it, a misprint or another kind of Sudoku is likelier.
const DEAREST: f32 = 10.0;
/// Changes that cost more than this together may have reached one solution by luck.
const BOLD: f32 = 3.0;
/// Another outcome that costs no more than this above the best is a rival.
const RIVALRY: f32 = 3.5;
/// The cost of several solutions with every cell in sight: about one puzzle in fifty is loose, or has lost a clue
/// unnoticed.
const LOOSE: f32 = 4.0;
/// The chance that an entry is simply wrong.
const SLIP: f32 = 0.1;
/// Givens with more clashing cells than this are past mending.
const MOST_CLASHES: usize = 16;
/// No more faint clues than this fit within the dearest change.
const MOST_RESTORED: usize = 3;
/// These two bound the work on a grid that is all doubt, to a few milliseconds.
const MOST_SOLVES: usize = 250;
const MOST_READINGS: usize = 5_000;

/// The givens that a search settled on.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub givens: Grid,
    /// `None` if they have several.
    pub solution: Option<Grid>,
    /// The cells where the choice was bold, or where a rival with another outcome differs.
    pub contested: CellSet,
}

/// Givens with at least one solution.
#[derive(Clone, Copy)]
struct Hypothesis {
    givens: Grid,
    solution: Option<Grid>,
    cost: f32,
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

/// `None` if no reading within reach has a solution.
pub(super) fn search(beliefs: &[Belief; 81], control: &Control) -> Result<Option<Choice>, Stopped> {
    let start = first_impression(beliefs);
    // So few givens cannot be mended into a puzzle, and may take the solver long to refute.
    if start.clashes().len() > MOST_CLASHES || start.filled().len() + MOST_RESTORED < FEWEST_GIVENS {
        return Ok(None);
    }
    let changes = possible_changes(beliefs, &start);
    let hypotheses = hypotheses(beliefs, start, &changes, control)?;
    let Some(best) = hypotheses.iter().min_by(|a, b| a.cost.total_cmp(&b.cost)) else { return Ok(None) };
    let is_rival = |other: &&Hypothesis| match best.solution {
        Some(_) => other.solution != best.solution,
        None => other.givens != best.givens,
    };
    let rivals = || hypotheses.iter().filter(is_rival).filter(|other| other.cost < best.cost + RIVALRY);
    let disputed = rivals().fold(CellSet::EMPTY, |cells, rival| cells | rival.givens.differences(&best.givens));
    let mut givens = best.givens;
    if best.solution.is_some() && !is_favourite(best, &hypotheses) {
        // To guess at what is out of sight would be to invent a clue.
        disputed.iter().filter(|cell| beliefs[cell.index()].partly_hidden).for_each(|cell| givens.set(cell, None));
    }
    let solution = if givens == best.givens { best.solution } else { solve(&givens).unique() };
    Ok(Some(Choice { givens, solution, contested: disputed | bold_changes(&changes, &best.givens) }))
}

/// Tries readings in order of cost, changing only what could give each one another outcome.
fn hypotheses(
    beliefs: &[Belief; 81],
    start: Grid,
    changes: &[Change],
    control: &Control,
) -> Result<Vec<Hypothesis>, Stopped> {
    // The bits of a float that is not negative sort as it does.
    let mut queue = BinaryHeap::from([Reverse((0f32.to_bits(), start))]);
    let mut queued = BTreeSet::from([start]);
    let mut found = Vec::new();
    let (mut solves, mut bound) = (0, DEAREST);
    while let Some(Reverse((cost, givens))) = queue.pop() {
        let cost = f32::from_bits(cost);
        if cost > bound || solves == MOST_SOLVES || queued.len() > MOST_READINGS {
            break;
        }
        control.check()?;
        let clashes = givens.clashes();
        solves += usize::from(clashes.is_empty());
        let outcome = if clashes.is_empty() { solve(&givens) } else { Outcome::Unsolvable };
        let strain = match outcome {
            Outcome::Unsolvable => None,
            Outcome::Unique(solution) => Some(disagreement(beliefs, &givens, &solution)),
            Outcome::Multiple(_) => Some(looseness(beliefs, &givens)),
        };
        if let Some(strain) = strain {
            bound = bound.min(cost + strain + RIVALRY);
            found.push(Hypothesis { givens, solution: outcome.unique(), cost: cost + strain });
        }
        let suspects = first_clash(&givens, clashes).unwrap_or(givens.filled());
        let could_matter = |change: &&Change| match outcome {
            Outcome::Unsolvable => suspects.contains(change.cell),
            Outcome::Multiple(_) => change.digit.is_some(),
            Outcome::Unique(solution) => change.digit != solution.get(change.cell),
        };
        let changed = givens.differences(&start);
        for change in changes.iter().filter(could_matter).filter(|change| !changed.contains(change.cell)) {
            let mut next = givens;
            next.set(change.cell, change.digit);
            if cost + change.cost <= bound && queued.insert(next) {
                queue.push(Reverse(((cost + change.cost).to_bits(), next)));
            }
        }
    }
    Ok(found)
}

/// Whether the readings that lead to the best one's solution are much likelier than all the others together.
fn is_favourite(best: &Hypothesis, hypotheses: &[Hypothesis]) -> bool {
    const ODDS: f32 = 3.0;
    let weight = |agrees: bool| -> f32 {
        let side = hypotheses.iter().filter(|other| (other.solution == best.solution) == agrees);
        side.map(|other| (best.cost - other.cost).exp()).sum()
    };
    weight(true) > ODDS * weight(false)
}

fn possible_changes(beliefs: &[Belief; 81], start: &Grid) -> Vec<Change> {
    let of_cell = |cell: Cell| {
        let belief = &beliefs[cell.index()];
        let (chances, digit) = (belief.as_given(), belief.digit);
        let first = usize::from(start.values()[cell.index()]);
        let shows = move |value: usize| value == 0 || (digit[0] / digit[value]).ln() < BLANK;
        (0..10).filter(move |&value| value != first && shows(value)).map(move |value| Change {
            cell,
            digit: Digit::new(value as u8),
            cost: (chances[first] / chances[value]).ln().abs(),
        })
    };
    Cell::all().flat_map(of_cell).filter(|change| change.cost < CLEAR).collect()
}

/// The changed cells, if together they strain the picture so much that a solution may be luck.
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
    /// Three independent slips.
    const CAP: f32 = 7.0;
    let cost = |cell: Cell| {
        let chances = beliefs[cell.index()].digit;
        -(chances[0] + chances[usize::from(solution.values()[cell.index()])] + SLIP).min(1.0).ln()
    };
    (!givens.filled()).iter().map(cost).sum::<f32>().min(CAP)
}

/// The cost of givens with several solutions: that a clue is missing, and that the entries fit none of them.
fn looseness(beliefs: &[Belief; 81], givens: &Grid) -> f32 {
    /// The share of cells that hold a clue.
    const CLUES: f32 = 1.0 / 3.0;
    let unseen = (!givens.filled()).iter().filter(|cell| beliefs[cell.index()].may_hide_a_clue()).count();
    let clue_is_hidden = 1.0 - (1.0 - CLUES).powi(unseen as i32);
    (-clue_is_hidden.ln()).min(LOOSE) + least_disagreement(beliefs, givens)
}

/// The cost of the entries under the solution that suits them best. Beyond one slip, the rest are not counted.
fn least_disagreement(beliefs: &[Belief; 81], givens: &Grid) -> f32 {
    let mut position = *givens;
    (!givens.filled())
        .iter()
        .for_each(|cell| position.set(cell, Digit::new(super::likeliest(&beliefs[cell.index()].digit) as u8)));
    let without = |cell: Option<Cell>| {
        let mut rest = position;
        cell.inspect(|&cell| rest.set(cell, None));
        rest.clashes().is_empty().then(|| first_solution(&rest))?
    };
    let entries = position.filled() - givens.filled();
    if entries.is_empty() {
        return 0.0;
    }
    let nearest = without(None).or_else(|| entries.iter().find_map(|cell| without(Some(cell))));
    nearest.map_or(-2.0 * SLIP.ln(), |solution| disagreement(beliefs, givens, &solution))
}
