//! Completes a grid at random. The solvers' own order of search must not decide what a seed gives.

use crate::random::Random;
use crate::{Cell, CellSet, Digit, DigitSet, Grid};

/// Rare starts lead a plain search astray for long. It is quicker to give up and start again.
const PATIENCE: u32 = 400;

/// A random solution, unless the search runs out of patience.
pub(super) fn complete(grid: &Grid, random: &mut Random) -> Option<Grid> {
    let mut filler = Filler { grid: *grid, used: [DigitSet::EMPTY; 27], patience: PATIENCE };
    grid.digits().for_each(|given| filler.toggle(given.cell, given.digit));
    filler.fill(!grid.filled(), random).then_some(filler.grid)
}

struct Filler {
    grid: Grid,
    used: [DigitSet; 27],
    patience: u32,
}

impl Filler {
    fn toggle(&mut self, cell: Cell, digit: Digit) {
        for house in cell.houses() {
            self.used[house.index()] = self.used[house.index()] ^ DigitSet::of(digit);
        }
    }

    fn options(&self, cell: Cell) -> DigitSet {
        cell.houses().iter().fold(DigitSet::ALL, |options, house| options - self.used[house.index()])
    }

    fn fill(&mut self, empty: CellSet, random: &mut Random) -> bool {
        let forced = empty.iter().find(|&cell| self.options(cell).len() < 2);
        let Some(cell) = forced.or_else(|| empty.iter().min_by_key(|&cell| self.options(cell).len())) else {
            return true;
        };
        let mut options = self.options(cell);
        while self.patience > 0
            && let Some(digit) = options.iter().nth(random.below(options.len()))
        {
            self.patience -= 1;
            options.remove(digit);
            self.grid.set(cell, Some(digit));
            self.toggle(cell, digit);
            if self.fill(empty - CellSet::of(cell), random) {
                return true;
            }
            self.toggle(cell, digit);
        }
        false
    }
}
