//! What a search hands back.

use std::ops::ControlFlow;

use crate::Grid;

/// Takes each solution in turn, and breaks when it wants no more.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&Grid) -> ControlFlow<()>;

/// Whether a grid has no, one or several solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// No way to fill the grid obeys the rules.
    Unsolvable,
    /// The only solution.
    Unique(Grid),
    /// One of several solutions.
    Multiple(Grid),
}

impl Outcome {
    /// The solution, if it is the only one.
    pub fn unique(self) -> Option<Grid> {
        match self {
            Self::Unique(solution) => Some(solution),
            _ => None,
        }
    }
}

/// The solutions found for one grid, up to a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub(super) count: u64,
    pub(super) first: Grid,
}

impl Tally {
    pub(crate) const NONE: Self = Self { count: 0, first: Grid::EMPTY };

    /// The number of solutions, or the limit if there are at least that many.
    #[inline]
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The first solution, which depends on nothing but the grid.
    #[inline]
    pub fn solution(&self) -> Option<&Grid> {
        (self.count > 0).then_some(&self.first)
    }

    /// For a tally whose limit was at least two.
    #[inline]
    pub(crate) fn outcome(&self) -> Outcome {
        match self.count {
            0 => Outcome::Unsolvable,
            1 => Outcome::Unique(self.first),
            _ => Outcome::Multiple(self.first),
        }
    }

    /// Counts a solution, and breaks at the limit.
    #[inline]
    pub(super) fn add(&mut self, solution: &Grid, limit: u64) -> ControlFlow<()> {
        if self.count == 0 {
            self.first = *solution;
        }
        self.count += 1;
        if self.count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}
