//! Full grids at random.

use std::ops::ControlFlow;

use crate::random::Random;
use crate::rules::{Cell, Grid, Rules};
use crate::solve::general::{GeneralSearch, Query};
use crate::solve::variant::{bits_of, grid_of};
use crate::{Control, Stopped};

/// A search that needs more guesses than this for each cell has gone astray, or the houses allow no solution.
const GUESSES_PER_CELL: u64 = 2;

/// A random way to complete `start`, if a short search finds one.
pub(super) fn random_solution(
    rules: &Rules,
    start: &Grid,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Grid>, Stopped> {
    let candidates = bits_of(rules, start);
    let preferred: Vec<u16> = candidates.iter().map(|_| 1 << random.below(rules.size().into())).collect();
    let most_guesses = GUESSES_PER_CELL * rules.cells().len() as u64;
    let query = Query { candidates: &candidates, preferred: &preferred, most_guesses };
    let mut found = None;
    GeneralSearch::new(rules).run(query, control, &mut |bits| {
        found = Some(grid_of(rules, bits));
        ControlFlow::Break(())
    })?;
    Ok(found)
}

/// The digits of `solution` in some of its cells.
pub(super) fn part_of(rules: &Rules, solution: &Grid, cells: impl IntoIterator<Item = Cell>) -> Grid {
    let mut part = Grid::empty(rules);
    cells.into_iter().for_each(|cell| part.set(cell, solution.get(cell)));
    part
}
