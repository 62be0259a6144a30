//! A puzzle with one solution, and the small changes that keep it so.

use std::ops::ControlFlow;

use super::fill::random_solution;
use crate::random::Random;
use crate::solve::{for_each_solution, has_solution_without, solve};
use crate::{Candidate, CellSet, Control, Grid};

/// A solution, and which of its cells are given. They always settle it, and are whole orbits of the symmetry.
#[derive(Clone, Copy)]
pub(super) struct Draft<'a> {
    pub(super) solution: Grid,
    pub(super) given: CellSet,
    orbits: &'a [CellSet],
}

impl<'a> Draft<'a> {
    /// A random solution, with every cell given.
    pub(super) fn full(orbits: &'a [CellSet], random: &mut Random) -> Self {
        Self { solution: random_solution(random), given: CellSet::ALL, orbits }
    }

    /// A puzzle already made, if it has one solution.
    pub(super) fn of(givens: &Grid, orbits: &'a [CellSet]) -> Option<Self> {
        Some(Self { solution: solve(givens).unique()?, given: givens.filled(), orbits })
    }

    pub(super) fn givens(&self) -> Grid {
        let mut givens = Grid::EMPTY;
        self.given.iter().for_each(|cell| givens.set(cell, self.solution.get(cell)));
        givens
    }

    /// The orbits within `cells`, in random order.
    fn shuffled_orbits(&self, cells: CellSet, random: &mut Random) -> Vec<CellSet> {
        let mut orbits: Vec<_> = self.orbits.iter().copied().filter(|orbit| orbit.is_subset(cells)).collect();
        random.shuffle(&mut orbits);
        orbits
    }

    /// Blanks, in random order, each orbit that can go and that `allowed` lets go.
    pub(super) fn dug(mut self, random: &mut Random, mut allowed: impl FnMut(&Self) -> bool) -> Self {
        let (mut givens, mut copies) = (self.givens(), [CellSet::EMPTY; 9]);
        self.solution.digits().for_each(|truth| copies[truth.digit.index()].insert(truth.cell));
        for orbit in self.shuffled_orbits(self.given, random) {
            let (sparser, mut fewer) = (Self { given: self.given - orbit, ..self }, givens);
            orbit.iter().for_each(|cell| fewer.set(cell, None));
            // Any other solution must differ in a cell just blanked, which is a far smaller search than for two.
            let is_forced = |truth| sparser.is_single(truth, &copies) || !has_solution_without(&fewer, truth);
            let mut truths = orbit.iter().filter_map(|cell| Some(Candidate::new(cell, self.solution.get(cell)?)));
            if truths.all(is_forced) && allowed(&sparser) {
                (self, givens) = (sparser, fewer);
            }
        }
        self
    }

    /// Whether the givens show a blank cell's digit at a glance, as they do for half the cells that are dug. `copies`
    /// are the cells of each digit in the solution.
    fn is_single(&self, Candidate { cell, digit }: Candidate, copies: &[CellSet; 9]) -> bool {
        let seen = self.given & cell.peers();
        let is_naked = copies.iter().filter(|&&copies| !(copies & seen).is_empty()).count() == 8;
        is_naked || {
            let closed =
                (copies[digit.index()] & self.given).iter().fold(self.given, |closed, copy| closed | copy.peers());
            cell.houses().iter().any(|house| house.cells() - closed == CellSet::of(cell))
        }
    }

    pub(super) fn minimal(self, random: &mut Random) -> Self {
        self.dug(random, |_| true)
    }

    /// The puzzle with one orbit added, dropped or exchanged, if the change tried leaves one solution.
    pub(super) fn neighbour(&self, random: &mut Random) -> Option<Self> {
        if random.below(8) == 0 {
            return Some(Self { given: self.given | self.any_orbit(!self.given, random)?, ..*self });
        }
        let loose = Self { given: self.given - self.any_orbit(self.given, random)?, ..*self };
        let mut solutions = few_solutions(&loose.givens())?;
        if solutions.len() == 1 {
            return Some(loose);
        }
        random.shuffle(&mut solutions);
        let orbits = self.shuffled_orbits(!loose.given, random);
        solutions.iter().filter(|&&solution| solution != self.solution).take(8).find_map(|solution| {
            let agrees = |other: &Grid, orbit: CellSet| orbit.iter().all(|cell| other.get(cell) == solution.get(cell));
            let settles = |&&orbit: &&CellSet| solutions.iter().filter(|other| agrees(other, orbit)).nth(1).is_none();
            Some(Self { solution: *solution, given: loose.given | *orbits.iter().find(settles)?, ..loose })
        })
    }

    fn any_orbit(&self, cells: CellSet, random: &mut Random) -> Option<CellSet> {
        let cell = cells.iter().nth(random.below(cells.len()))?;
        self.orbits.iter().copied().find(|orbit| orbit.contains(cell))
    }
}

/// All the solutions, sorted so that the solver's order does not matter, unless there are too many to be worth it.
fn few_solutions(grid: &Grid) -> Option<Vec<Grid>> {
    const MOST: usize = 64;
    let mut solutions = Vec::with_capacity(MOST + 1);
    let listed = for_each_solution(grid, &Control::new(), |solution| {
        solutions.push(*solution);
        if solutions.len() > MOST { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    (listed.is_ok() && solutions.len() <= MOST).then(|| {
        solutions.sort_unstable();
        solutions
    })
}
