//! Why a grid has no solution, or where its solutions differ.

use super::variant::inquiry::{Spread, compare_solutions, joint_culprits, lone_culprits};
use super::variant::{self, Outcome};
use crate::rules::Rules;
use crate::{CellSet, Control, Grid, Stopped};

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
    let mut solver = variant::Solver::new(Rules::classic());
    let grid = (*grid).into();
    Ok(match solver.tally(&grid, 2, control)?.outcome() {
        Outcome::Unique(_) => Diagnosis::Proper,
        Outcome::Multiple(first) => {
            let Spread { count, exhaustive, differing } = compare_solutions(&mut solver, &grid, &first, control)?;
            Diagnosis::Several { count, exhaustive, differing: differing.classic() }
        }
        Outcome::Unsolvable => match grid.clashes(Rules::classic()) {
            clashing if !clashing.is_empty() => Diagnosis::Clash(clashing.classic()),
            _ => match lone_culprits(&mut solver, &grid, control)? {
                cells if !cells.is_empty() => Diagnosis::RemoveOne(cells.classic()),
                _ => Diagnosis::RemoveAll(joint_culprits(&mut solver, &grid, control)?.classic()),
            },
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::first_solution;
    use crate::{Cell, Digit};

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
            Diagnosis::Several { count: 10_000, exhaustive: false, differing: CellSet::ALL }
        );
    }
}
