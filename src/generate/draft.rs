//! A puzzle with one solution, and the small changes that keep it so.

use super::fill::complete;
use crate::random::Random;
use crate::solve::solve;
use crate::{CellSet, Grid};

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
        loop {
            if let Some(solution) = complete(&Grid::EMPTY, random) {
                return Self { solution, given: CellSet::ALL, orbits };
            }
        }
    }

    pub(super) fn givens(&self) -> Grid {
        let mut givens = Grid::EMPTY;
        self.given.iter().for_each(|cell| givens.set(cell, self.solution.get(cell)));
        givens
    }

    fn is_unique(&self) -> bool {
        solve(&self.givens()).unique().is_some()
    }

    /// The orbits within `cells`, in random order.
    fn shuffled_orbits(&self, cells: CellSet, random: &mut Random) -> Vec<CellSet> {
        let mut orbits: Vec<_> = self.orbits.iter().copied().filter(|orbit| orbit.is_subset(cells)).collect();
        random.shuffle(&mut orbits);
        orbits
    }

    /// Blanks, in random order, each orbit that can go and that `allowed` lets go.
    pub(super) fn dug(mut self, random: &mut Random, mut allowed: impl FnMut(&Self) -> bool) -> Self {
        for orbit in self.shuffled_orbits(self.given, random) {
            let sparser = Self { given: self.given - orbit, ..self };
            if allowed(&sparser) && sparser.is_unique() {
                self = sparser;
            }
        }
        self
    }

    pub(super) fn minimal(self, random: &mut Random) -> Self {
        self.dug(random, |_| true)
    }

    /// A puzzle that differs in a few givens, if the change tried leaves one solution.
    pub(super) fn neighbour(&self, random: &mut Random) -> Option<Self> {
        match random.below(8) {
            0 => self.with_one_more(random),
            1 => Some(self.with_one_more(random)?.with_one_more(random)?.minimal(random)),
            2..5 => self.with_one_exchanged(random),
            _ => Some(self.with_one_exchanged(random)?.minimal(random)),
        }
    }

    fn with_one_more(&self, random: &mut Random) -> Option<Self> {
        Some(Self { given: self.given | self.shuffled_orbits(!self.given, random).pop()?, ..*self })
    }

    /// Drops an orbit, moves to any solution that this allows, and looks for one orbit that settles it.
    fn with_one_exchanged(&self, random: &mut Random) -> Option<Self> {
        let dropped = self.shuffled_orbits(self.given, random).pop()?;
        let loose = Self { given: self.given - dropped, ..*self };
        let solution = complete(&loose.givens(), random)?;
        let changed = solution.differences(&self.solution);
        let may_settle =
            |&orbit: &CellSet| if changed.is_empty() { orbit != dropped } else { orbit.intersects(changed) };
        let orbits = self.shuffled_orbits(!loose.given, random).into_iter().filter(may_settle);
        orbits.map(|orbit| Self { solution, given: loose.given | orbit, ..loose }).find(Self::is_unique)
    }
}
