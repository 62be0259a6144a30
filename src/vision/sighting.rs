//! One mesh, read and weighed: whether it is a Sudoku at all, and how it ranks.

use super::Reading;
use super::decide::{Decision, decide};
use super::observe::{Cutting, FEWEST_DIGITS, Observation, Scene};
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
    /// Its digits clash too often for a Sudoku.
    Garbled,
    /// It looks like a Sudoku, but its givens have no solution or several.
    Plausible,
    /// It has one solution, but only by bold or disputed changes to its givens.
    Contested,
    /// It has one solution, and cells in doubt.
    Solvable,
    Sure,
}

impl Sighting {
    /// `None` if the cells hold nothing like a Sudoku.
    pub fn of(scene: &Scene, cutting: Cutting, control: &Control) -> Result<Option<Self>, Stopped> {
        let Some((cutting, cells)) = scene.observe(cutting).filter(|(_, cells)| is_legible(cells)) else {
            return Ok(None);
        };
        Ok(Some(Self { decision: decide(&cells, control)?, cutting, cells }))
    }

    pub fn standing(&self) -> Standing {
        let Decision { puzzle, unique, contested, doubtful, .. } = &self.decision;
        let givens = puzzle.givens();
        match unique {
            true if doubtful.is_empty() => Standing::Sure,
            true if *contested => Standing::Contested,
            true => Standing::Solvable,
            false if givens.clashes().len() * 5 <= givens.filled().len() * 2 => Standing::Plausible,
            false => Standing::Garbled,
        }
    }

    /// Orders the sightings of one grid. A mesh that is a little off loses digits and doubts others.
    pub fn merit(&self) -> (Standing, i32) {
        let Decision { puzzle, doubtful, corrected, .. } = &self.decision;
        let soundness = 2 * puzzle.position().filled().len() as i32 - (2 * doubtful.len() + corrected.len()) as i32;
        (self.standing().min(Standing::Solvable), soundness)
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
        let mesh =
            std::array::from_fn(|row| std::array::from_fn(|column| self.cutting.lattice.crossing(row, column).into()));
        Reading { puzzle, mesh, doubtful, corrected, marked }
    }
}

fn is_legible(cells: &[Observation; 81]) -> bool {
    let digits = cells.iter().filter(|cell| cell.seen() != 0);
    let clear = digits.clone().filter(|cell| cell.confidence() > 0.7).count();
    let foreign = cells.iter().filter(|cell| cell.foreign > 0.5).count();
    clear >= FEWEST_DIGITS && clear * 2 >= digits.count() && foreign < clear
}
