//! The questions about givens that a diagnosis puts to the solver, under any rules.

use std::ops::ControlFlow;

use super::solver::Solver;
use crate::rules::{Cell, CellSet, Digit, Grid};
use crate::{Control, Stopped};

/// Solutions are counted up to here, which takes a few milliseconds.
const COUNT_BOUND: u64 = 10_000;

/// How a grid's solutions differ.
pub(in crate::solve) struct Spread {
    pub count: u64,
    pub exhaustive: bool,
    pub differing: CellSet,
}

/// A solution of `grid` with one cell changed.
fn solution_with(
    solver: &mut Solver,
    grid: &Grid,
    (cell, digit): (Cell, Option<Digit>),
    control: &Control,
) -> Result<Option<Grid>, Stopped> {
    let mut changed = grid.clone();
    changed.set(cell, digit);
    Ok(solver.tally(&changed, 1, control)?.outcome().unique())
}

/// The givens of an unsolvable grid of which any one can go to make it solvable.
pub(in crate::solve) fn lone_culprits(solver: &mut Solver, grid: &Grid, control: &Control) -> Result<CellSet, Stopped> {
    let mut culprits = CellSet::EMPTY;
    for given in grid.digits() {
        control.check()?;
        if solution_with(solver, grid, (given.cell, None), control)?.is_some() {
            culprits.insert(given.cell);
        }
    }
    Ok(culprits)
}

/// Givens that must all go to make a grid solvable, and of which none can stay.
pub(in crate::solve) fn joint_culprits(
    solver: &mut Solver,
    grid: &Grid,
    control: &Control,
) -> Result<CellSet, Stopped> {
    let (mut culprits, mut kept) = (CellSet::EMPTY, Grid::empty(solver.rules()));
    for given in grid.digits() {
        control.check()?;
        match solution_with(solver, &kept, (given.cell, Some(given.digit)), control)? {
            Some(_) => kept.set(given.cell, Some(given.digit)),
            None => culprits.insert(given.cell),
        }
    }
    Ok(culprits)
}

/// Counts the solutions of a grid, of which `first` is one, and finds every cell in which they differ.
pub(in crate::solve) fn compare_solutions(
    solver: &mut Solver,
    grid: &Grid,
    first: &Grid,
    control: &Control,
) -> Result<Spread, Stopped> {
    let (rules, values) = (solver.rules().clone(), first.values().collect::<Vec<u8>>());
    let (mut count, mut changes) = (0, vec![0; values.len()]);
    let note = |changes: &mut [u8], other: &[u8]| {
        changes.iter_mut().zip(&values).zip(other).for_each(|((changes, value), other)| *changes |= value ^ other);
    };
    solver.for_each_values(grid, control, &mut |other| {
        count += 1;
        note(&mut changes, other);
        if count > COUNT_BOUND { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    let exhaustive = count <= COUNT_BOUND;
    // The solutions counted share their first guesses, so a cell that has not varied yet still may.
    for index in (0..values.len()).filter(|_| !exhaustive) {
        let Some(cell) = rules.cell(index).filter(|&cell| grid.get(cell).is_none()) else { continue };
        control.check()?;
        for digit in rules.digits().iter().filter(|digit| digit.get() != values[index]) {
            if changes[index] == 0
                && let Some(other) = solution_with(solver, grid, (cell, Some(digit)), control)?
            {
                note(&mut changes, &other.values().collect::<Vec<u8>>());
            }
        }
    }
    let differing = (0..values.len()).filter(|&index| changes[index] != 0).filter_map(|index| rules.cell(index));
    Ok(Spread { count: count.min(COUNT_BOUND), exhaustive, differing: differing.collect() })
}
