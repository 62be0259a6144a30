//! One mesh, read and weighed: whether it is a Sudoku at all, and how it ranks.

use super::Reading;
use super::decide::{Decision, decide};
use super::observe::{Cutting, Observation, Scene};
use crate::{Control, Stopped};

/// A mesh with what was read in it.
pub(super) struct Sighting {
    /// Upright.
    pub cutting: Cutting,
    pub cells: [Observation; 81],
    pub decision: Decision,
}

/// How far a sighting is believed, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    NoSudoku,
    /// It looks like a Sudoku, but its givens have no solution or several.
    Plausible,
    /// It has one solution, and cells in doubt.
    Solvable,
    Sure,
}

impl Sighting {
    pub fn of(scene: &Scene, cutting: Cutting, control: &Control) -> Result<Self, Stopped> {
        let (cutting, cells) = scene.observe(cutting);
        Ok(Self { decision: decide(&cells, control)?, cutting, cells })
    }

    pub fn standing(&self) -> Standing {
        const FEWEST_DIGITS: usize = 8;
        let Decision { puzzle, unique, doubtful, .. } = &self.decision;
        let givens = puzzle.givens();
        let clear = self.cells.iter().filter(|cell| cell.seen() != 0 && cell.confidence() > 0.8).count();
        let foreign = self.cells.iter().filter(|cell| cell.foreign > 0.5).count();
        let legible = clear >= FEWEST_DIGITS && clear * 2 >= givens.filled().len() && foreign < clear;
        match (legible, unique) {
            (true, true) if doubtful.is_empty() => Standing::Sure,
            (true, true) => Standing::Solvable,
            (true, false) if givens.clashes().len() * 5 <= givens.filled().len() * 2 => Standing::Plausible,
            _ => Standing::NoSudoku,
        }
    }

    /// Orders the sightings of one grid.
    pub fn merit(&self) -> (Standing, i32) {
        let Decision { puzzle, doubtful, .. } = &self.decision;
        (self.standing(), puzzle.position().filled().len() as i32 - 2 * doubtful.len() as i32)
    }

    /// Whether it is a printed solution rather than a puzzle.
    pub fn is_answer_grid(&self) -> bool {
        self.decision.puzzle.givens().filled().len() >= 72
    }

    pub fn reading(&self) -> Reading {
        let Decision { puzzle, doubtful, corrected, marked, .. } = self.decision.clone();
        let mesh = std::array::from_fn(|row| std::array::from_fn(|column| self.cutting.lattice.crossing(row, column).into()));
        Reading { puzzle, mesh, doubtful, corrected, marked }
    }
}
