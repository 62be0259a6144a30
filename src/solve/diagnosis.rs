//! Why a grid has no solution, or where its solutions differ.

use std::ops::ControlFlow;

use super::{Outcome, first_solution, for_each_solution, solve};
use crate::{Cell, CellSet, Control, Digit, Grid, Stopped};

/// Solutions are counted up to here, which takes a few milliseconds.
const COUNT_BOUND: u64 = 10_000;

/// What keeps a grid from being a proper puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Diagnosis {
    /// Nothing: it has one solution.
    Proper,
    /// These cells hold a digit that stands twice in a house.
    Clash(CellSet),
    /// Nothing clashes, and removing any one of these givens makes the grid solvable.
    RemoveOne(CellSet),
    /// No single given is to blame. Removing all of these makes the grid solvable, and none of them can stay.
    RemoveAll(CellSet),
    /// There are several solutions.
    #[non_exhaustive]
    Several {
        /// How many, counted up to 10,000.
        count: u64,
        /// Whether `count` is all of them.
        exhaustive: bool,
        /// Every cell whose digit is not the same in all solutions.
        differing: CellSet,
    },
}

/// Finds out why a grid has no solution, or how its solutions differ.
pub fn diagnose(grid: &Grid, control: &Control) -> Result<Diagnosis, Stopped> {
    match solve(grid) {
        Outcome::Unique(_) => Ok(Diagnosis::Proper),
        Outcome::Multiple(solution) => compare_solutions(grid, &solution, control),
        Outcome::Unsolvable if !grid.clashes().is_empty() => Ok(Diagnosis::Clash(grid.clashes())),
        Outcome::Unsolvable => blame_givens(grid, control),
    }
}

fn with(grid: &Grid, cell: Cell, digit: Option<Digit>) -> Grid {
    let mut changed = *grid;
    changed.set(cell, digit);
    changed
}

fn blame_givens(grid: &Grid, control: &Control) -> Result<Diagnosis, Stopped> {
    let (mut any_one, mut together) = (CellSet::EMPTY, CellSet::EMPTY);
    let mut kept = Grid::EMPTY;
    for given in grid.digits() {
        control.check()?;
        if first_solution(&with(grid, given.cell, None)).is_some() {
            any_one.insert(given.cell);
        }
        match with(&kept, given.cell, Some(given.digit)) {
            more if first_solution(&more).is_some() => kept = more,
            _ => together.insert(given.cell),
        }
    }
    Ok(if any_one.is_empty() { Diagnosis::RemoveAll(together) } else { Diagnosis::RemoveOne(any_one) })
}

fn compare_solutions(grid: &Grid, first: &Grid, control: &Control) -> Result<Diagnosis, Stopped> {
    let (mut count, mut differing) = (0, CellSet::EMPTY);
    for_each_solution(grid, control, |other| {
        count += 1;
        differing |= first.differences(other);
        if count > COUNT_BOUND { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    let exhaustive = count <= COUNT_BOUND;
    // The solutions counted share their first guesses, so a cell that has not varied yet still may.
    for cell in (!grid.filled()).iter().filter(|_| !exhaustive) {
        control.check()?;
        if !differing.contains(cell) {
            let mut others = Digit::all().filter(|&digit| Some(digit) != first.get(cell));
            if let Some(other) = others.find_map(|digit| first_solution(&with(grid, cell, Some(digit)))) {
                differing |= first.differences(&other);
            }
        }
    }
    Ok(Diagnosis::Several { count: count.min(COUNT_BOUND), exhaustive, differing })
}

#[cfg(test)]
mod tests {
    use super::*;

    const MEDIUM: &str = "000400092001059080000607000030000670006804500094000010000102000050980300210005000";

    fn diagnosis(grid: &str) -> Diagnosis {
        diagnose(&grid.parse().unwrap(), &Control::new()).unwrap()
    }

    #[test]
    fn clashing_cells_are_named() {
        assert_eq!(
            diagnosis(&format!("4{}", &MEDIUM[1..])),
            Diagnosis::Clash([0, 3].map(Cell::at).into_iter().collect())
        );
    }

    #[test]
    fn a_wrong_given_that_clashes_with_nothing_is_among_the_suspects() {
        let Diagnosis::RemoveOne(suspects) = diagnosis(&format!("3{}", &MEDIUM[1..])) else { panic!("no suspects") };
        assert!(suspects.contains(Cell::at(0)));
    }

    #[test]
    fn two_separate_faults_are_blamed_together() {
        let rows = ["123456780", "000000009", "0", "0", "0", "0", "0", "100000000", "034567892"];
        let mut grid: Grid = rows.map(|row| format!("{row:0<9}")).concat().parse().unwrap();
        grid.set(Cell::at(0), Digit::new(2));
        grid.set(Cell::at(1), Digit::new(1));
        let Ok(Diagnosis::RemoveAll(cells)) = diagnose(&grid, &Control::new()) else { panic!("not blamed together") };
        cells.iter().for_each(|cell| grid.set(cell, None));
        assert!(cells.len() == 2 && first_solution(&grid).is_some());
    }

    #[test]
    fn several_solutions_are_counted_and_compared() {
        let several = diagnosis("900100005005090201800040000000080000000700000000026009200300006000200900001904570");
        assert!(matches!(several, Diagnosis::Several { count: 434, exhaustive: true, .. }));
        assert_eq!(
            diagnosis(&"0".repeat(81)),
            Diagnosis::Several { count: COUNT_BOUND, exhaustive: false, differing: CellSet::ALL }
        );
    }
}
