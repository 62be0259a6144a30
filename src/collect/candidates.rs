//! What the solutions of a grid have in each cell.

use crate::rules::{DigitSet, Grid, Puzzle};
use crate::solve::variant::Solver;
use crate::{Control, Stopped};

/// The givens, with each empty cell marked with the digits that it has in some solution. Without one there is nothing.
///
/// A cell with a single mark is already settled. Any mark can become a given, and the grid keeps a solution.
pub fn true_candidates(puzzle: &Puzzle, control: &Control) -> Result<Option<Puzzle>, Stopped> {
    let (rules, givens) = (puzzle.rules(), puzzle.givens());
    let mut solver = Solver::new(rules);
    let mut marked = super::minimal::with_givens(puzzle, givens);
    let empty = rules.cells() - givens.filled();
    // Each solution proves a digit in every cell, so most candidates need no search of their own.
    let mut prove = |grid: &Grid, marked: &mut Puzzle| -> Result<bool, Stopped> {
        control.check()?;
        let tally = solver.tally(grid, 1, control)?;
        for placed in tally.solution().into_iter().flat_map(|solution| solution.digits()) {
            if empty.contains(placed.cell) {
                marked.set_marks(placed.cell, marked.marks(placed.cell) | DigitSet::of(placed.digit));
            }
        }
        Ok(tally.count() > 0)
    };
    if !prove(givens, &mut marked)? {
        return Ok(None);
    }
    for cell in empty {
        for digit in rules.digits() - givens.digits_in(rules.peers(cell)) - marked.marks(cell) {
            let mut trial = givens.clone();
            trial.set(cell, Some(digit));
            prove(&trial, &mut marked)?;
        }
    }
    Ok(Some(marked))
}
