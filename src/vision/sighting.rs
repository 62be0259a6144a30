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
    /// It has one solution, but only by bold or disputed changes to its givens.
    Contested,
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
        let Decision { puzzle, unique, contested, doubtful, .. } = &self.decision;
        let givens = puzzle.givens();
        let clear = self.cells.iter().filter(|cell| cell.seen() != 0 && cell.confidence() > 0.8).count();
        let foreign = self.cells.iter().filter(|cell| cell.foreign > 0.5).count();
        let legible = clear >= FEWEST_DIGITS && clear * 2 >= givens.filled().len() && foreign < clear;
        match (legible, unique) {
            (true, true) if doubtful.is_empty() => Standing::Sure,
            (true, true) if *contested => Standing::Contested,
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

    pub fn is_solved_puzzle(&self) -> bool {
        self.standing() >= Standing::Solvable && !self.is_answer_grid()
    }

    /// Whether it is one more puzzle on the page. A small grid that is mostly full or makes no sense is an answer
    /// grid, cut or misread.
    pub fn deserves_a_record_beside(&self, main_pitch: f32) -> bool {
        let small = self.cutting.lattice.pitch() < 0.75 * main_pitch;
        let suspect = self.decision.puzzle.position().filled().len() > 50 || self.standing() < Standing::Solvable;
        !(self.is_answer_grid() || (small && suspect))
    }

    pub fn reading(&self) -> Reading {
        let Decision { puzzle, doubtful, corrected, marked, .. } = self.decision.clone();
        let mesh = std::array::from_fn(|row| std::array::from_fn(|column| self.cutting.lattice.crossing(row, column).into()));
        Reading { puzzle, mesh, doubtful, corrected, marked }
    }
}
