//! Why a puzzle has no solution under its rules, or where its solutions differ.

use std::ops::ControlFlow;

use super::inquiry::{Spread, compare_solutions, joint_culprits, lone_culprits};
use super::solver::{Outcome, Solver, bits_of};
use crate::rules::{Cage, CellSet, DigitSet, Grid, House, Rules};
use crate::solve::general::{Ending, GeneralSearch, Query, may_make_sum};
use crate::{Control, Stopped};

/// The guesses allowed to show that rules contradict each other. With fewer sums a killer can be far harder than it
/// was, and a sum that cannot be cleared in time simply stays among the suspects.
const GUESSES_TO_REFUTE: u64 = 2000;

/// What keeps a grid from being a proper puzzle under some rules. The plainest fault is the one reported.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Diagnosis {
    /// Nothing: it has one solution.
    Proper,
    /// These cells hold a digit that stands twice in a house or a cage.
    Clash(CellSet),
    /// No digits make this cage's sum.
    #[non_exhaustive]
    CageRange {
        /// The cage.
        cage: Cage,
        /// The least that its cells can make.
        least: u16,
        /// The most.
        most: u16,
    },
    /// Cages that cover a house exactly, or the whole board, miss its total.
    #[non_exhaustive]
    Total {
        /// The house, or none for the board.
        house: Option<House>,
        /// What their sums add up to.
        found: u32,
        /// What its digits add up to.
        expected: u32,
    },
    /// This cage cannot make its sum with the digits that stand in and around it.
    CageDigits(Cage),
    /// Removing any one of these givens makes the grid solvable.
    RemoveOne(CellSet),
    /// The houses and the shapes of the cages allow no solution, whatever the sums and the givens.
    Layout,
    /// The sums of these cages contradict each other, whatever the givens.
    Cages(Vec<Cage>),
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

/// Finds out why a grid has no solution under some rules, or how its solutions differ.
pub fn diagnose(rules: &Rules, grid: &Grid, control: &Control) -> Result<Diagnosis, Stopped> {
    if let Some(fault) = plain_fault(rules, grid) {
        return Ok(fault);
    }
    let mut solver = Solver::new(rules);
    match solver.tally(grid, 2, control)?.outcome() {
        Outcome::Unique(_) => Ok(Diagnosis::Proper),
        Outcome::Multiple(first) => several(&mut solver, grid, &first, control),
        Outcome::Unsolvable => blame(&mut solver, grid, control),
    }
}

/// How the solutions differ, of which `first` is one.
pub(crate) fn several(solver: &mut Solver, grid: &Grid, first: &Grid, control: &Control) -> Result<Diagnosis, Stopped> {
    let Spread { count, exhaustive, differing } = compare_solutions(solver, grid, first, control)?;
    Ok(Diagnosis::Several { count, exhaustive, differing })
}

/// A fault that a person could see without solving.
fn plain_fault(rules: &Rules, grid: &Grid) -> Option<Diagnosis> {
    let clashing = grid.clashes(rules);
    if !clashing.is_empty() {
        return Some(Diagnosis::Clash(clashing));
    }
    let areas = rules.houses().map(|house| (Some(house), rules.cells_of(house))).chain([(None, rules.cells())]);
    let cages = || rules.cages().iter();
    (cages().find_map(|cage| out_of_range(rules, cage)))
        .or_else(|| areas.into_iter().find_map(|(house, cells)| missed_total(rules, house, cells)))
        .or_else(|| cages().find(|cage| !fits_digits(rules, grid, cage)).copied().map(Diagnosis::CageDigits))
}

fn out_of_range(rules: &Rules, cage: &Cage) -> Option<Diagnosis> {
    let (cells, size) = (cage.cells().len() as u16, u16::from(rules.size()));
    let least = cells * (cells + 1) / 2;
    let most = cells * (size + 1) - least;
    (!(least..=most).contains(&cage.sum()?)).then_some(Diagnosis::CageRange { cage: *cage, least, most })
}

fn missed_total(rules: &Rules, house: Option<House>, cells: CellSet) -> Option<Diagnosis> {
    let (mut left, mut found) = (cells, 0);
    for cage in rules.cages() {
        if let Some(sum) = cage.sum().filter(|_| cage.cells().is_subset(left)) {
            left -= cage.cells();
            found += u32::from(sum);
        }
    }
    let expected = cells.len() as u32 * (u32::from(rules.size()) + 1) / 2;
    (left.is_empty() && found != expected).then_some(Diagnosis::Total { house, found, expected })
}

fn fits_digits(rules: &Rules, grid: &Grid, cage: &Cage) -> bool {
    let candidates = |cell| grid.get(cell).map_or(rules.digits() - grid.digits_in(rules.peers(cell)), DigitSet::of);
    let mut cells: Vec<u16> = cage.cells().iter().map(|cell| candidates(cell).bits()).collect();
    cage.sum().is_none_or(|sum| cells.contains(&0) || may_make_sum(&mut cells, sum, rules.size().into()))
}

/// For a grid with no solution and no plain fault.
fn blame(solver: &mut Solver, grid: &Grid, control: &Control) -> Result<Diagnosis, Stopped> {
    let culprits = lone_culprits(solver, grid, control)?;
    if !culprits.is_empty() {
        return Ok(Diagnosis::RemoveOne(culprits));
    }
    let rules = solver.rules().clone();
    if grid.digits().next().is_some() && solver.tally(&Grid::empty(&rules), 1, control)?.count() > 0 {
        return Ok(Diagnosis::RemoveAll(joint_culprits(solver, grid, control)?));
    }
    let mut cages = rules.cages().to_vec();
    for index in (0..cages.len()).filter(|&index| rules.cages()[index].sum().is_some()) {
        cages[index] = Cage::new(cages[index].cells(), None);
        if !is_refuted(&rules, &cages, control)? {
            cages[index] = rules.cages()[index];
        }
    }
    cages.retain(|cage| cage.sum().is_some());
    Ok(if cages.is_empty() { Diagnosis::Layout } else { Diagnosis::Cages(cages) })
}

/// Whether a short search shows that the rules, with these cages, allow no solution at all.
fn is_refuted(rules: &Rules, cages: &[Cage], control: &Control) -> Result<bool, Stopped> {
    control.check()?;
    let Ok(rules) = rules.with_cages(cages.iter().copied()) else { return Ok(false) };
    let (candidates, mut solvable) = (bits_of(&rules, &Grid::empty(&rules)), false);
    let query = Query { most_guesses: GUESSES_TO_REFUTE, ..Query::new(&candidates) };
    let ending = GeneralSearch::new(&rules).run(query, control, &mut |_| {
        solvable = true;
        ControlFlow::Break(())
    })?;
    Ok(ending == Ending::Finished && !solvable)
}
