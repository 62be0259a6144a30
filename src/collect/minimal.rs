//! Givens that a puzzle can do without.

use crate::random::Random;
use crate::rules::{Cell, Grid, Puzzle};
use crate::solve::variant::Solver;
use crate::{Control, Stopped};

/// Whether the givens have one solution, and would have several without any one of them.
pub fn is_minimal(puzzle: &Puzzle, control: &Control) -> Result<bool, Stopped> {
    let (solver, givens) = (&mut Solver::new(puzzle.rules()), puzzle.givens());
    for cell in givens.filled() {
        if is_unique(solver, &without(givens, cell), control)? {
            return Ok(false);
        }
    }
    is_unique(solver, givens, control)
}

/// The puzzle less the givens that it can spare, if it has one solution. Entries and marks are left out.
///
/// The seed orders the givens to try. Another may leave other givens, and fewer.
pub fn minimise(puzzle: &Puzzle, seed: u64, control: &Control) -> Result<Option<Puzzle>, Stopped> {
    let (solver, mut givens) = (&mut Solver::new(puzzle.rules()), puzzle.givens().clone());
    if !is_unique(solver, &givens, control)? {
        return Ok(None);
    }
    let mut cells: Vec<Cell> = givens.filled().iter().collect();
    Random::stream(seed, 0).shuffle(&mut cells);
    for cell in cells {
        let sparser = without(&givens, cell);
        if is_unique(solver, &sparser, control)? {
            givens = sparser;
        }
    }
    Ok(Some(with_givens(puzzle, &givens)))
}

/// The puzzle's rules, with these givens and nothing else.
pub(super) fn with_givens(puzzle: &Puzzle, givens: &Grid) -> Puzzle {
    let mut fresh = Puzzle::empty(puzzle.rules().clone());
    givens.digits().for_each(|given| fresh.set_given(given.cell, given.digit));
    fresh
}

pub(super) fn is_unique(solver: &mut Solver, givens: &Grid, control: &Control) -> Result<bool, Stopped> {
    control.check()?;
    Ok(solver.tally(givens, 2, control)?.count() == 1)
}

fn without(givens: &Grid, cell: Cell) -> Grid {
    let mut sparser = givens.clone();
    sparser.set(cell, None);
    sparser
}
