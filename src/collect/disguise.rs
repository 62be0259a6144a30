//! The same puzzle with its digits renamed and its lines reordered.

use crate::random::Random;
use crate::{Cell, Digit, Grid};

/// The grid under one of Sudoku's symmetries, all equally likely.
///
/// The seed alone chooses it, on any machine. So the same seed disguises a puzzle and its solution alike.
pub fn disguise(grid: &Grid, seed: u64) -> Grid {
    disguised(grid, &mut Random::stream(seed, 0))
}

pub(crate) fn disguised(grid: &Grid, random: &mut Random) -> Grid {
    let mut digits: Vec<Digit> = Digit::all().collect();
    random.shuffle(&mut digits);
    let (rows, columns) = (line_order(random), line_order(random));
    let (down, across) = if random.below(2) == 0 { (9, 1) } else { (1, 9) };
    let mut disguised = Grid::EMPTY;
    for given in grid.digits() {
        let cell = Cell::at(down * rows[given.cell.row_index()] + across * columns[given.cell.column_index()]);
        disguised.set(cell, Some(digits[given.digit.index()]));
    }
    disguised
}

/// An order of nine lines that keeps each band together.
fn line_order(random: &mut Random) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    bands.iter_mut().for_each(|band| random.shuffle(band));
    random.shuffle(&mut bands);
    bands.concat()
}
