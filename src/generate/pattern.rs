//! Digits for a pattern of givens that leave one solution.
//!
//! Random digits leave thousands. One given is changed at a time, and the change stays if it leaves fewer, or by chance
//! a few more (the Metropolis rule), which leads out of dead ends.

use crate::random::Random;
use crate::solve::count_solutions;
use crate::{Control, Digit, DigitSet, Grid, Stopped};

/// Counting further would cost more than it guides.
const MOST_SOLUTIONS: u64 = 100_000;
/// A walk that has not arrived after this many changes is better begun again.
const CHANGES: usize = 20_000;

/// Other digits in the cells of a grid that has a solution, such that it has just one.
pub(super) fn unique_on(mut givens: Grid, random: &mut Random, control: &Control) -> Result<Option<Grid>, Stopped> {
    let (start, cells) = (givens, Vec::from_iter(givens.filled()));
    let mut count = count_solutions(&givens, MOST_SOLUTIONS, control)?;
    for _ in 0..CHANGES {
        control.check()?;
        let cell = cells[random.below(cells.len())];
        let taken = givens.digits_in(cell.peers() | crate::CellSet::of(cell));
        let free: Vec<Digit> = (DigitSet::ALL - taken).iter().collect();
        let Some(&digit) = free.get(random.below(free.len())) else { continue };
        let mut changed = givens;
        changed.set(cell, Some(digit));
        // Twice the solutions are let through one time in four. Square roots are exact on every machine.
        let allowed = (count as f32 / (1.0 - random.unit()).sqrt()) as u64;
        let found = count_solutions(&changed, (allowed + 1).min(MOST_SOLUTIONS), control)?;
        if (1..=allowed).contains(&found) {
            (givens, count) = (changed, found);
        }
        if count == 1 && givens != start {
            return Ok(Some(givens));
        }
    }
    Ok(None)
}
