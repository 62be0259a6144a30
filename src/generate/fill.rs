//! Fills an empty grid at random. The solvers' own order of search must not decide what a seed gives.

use crate::random::Random;
use crate::{Cell, Digit, DigitSet, Grid};

/// Rare starts lead a plain search astray for long. It is quicker to give up and start again.
const PATIENCE: u32 = 400;

pub(super) fn random_solution(random: &mut Random) -> Grid {
    loop {
        let mut filler = Filler { grid: Grid::EMPTY, used: [DigitSet::EMPTY; 27], patience: PATIENCE };
        if filler.fill_from(0, random) {
            return filler.grid;
        }
    }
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

    fn fill_from(&mut self, index: usize, random: &mut Random) -> bool {
        if index == 81 {
            return true;
        }
        let cell = Cell::at(index);
        let mut options = cell.houses().iter().fold(DigitSet::ALL, |options, house| options - self.used[house.index()]);
        while self.patience > 0
            && let Some(digit) = options.iter().nth(random.below(options.len()))
        {
            self.patience -= 1;
            options.remove(digit);
            self.grid.set(cell, Some(digit));
            self.toggle(cell, digit);
            if self.fill_from(index + 1, random) {
                return true;
            }
            self.toggle(cell, digit);
        }
        false
    }
}
