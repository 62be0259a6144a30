//! One mesh, read and weighed: whether it is a Sudoku at all.

use super::decide::{Decision, decide};
use super::fit::Lattice;
use super::geometry::Quad;
use super::misplaced;
use super::observe::{CellCrops, FEWEST_DIGITS, Observation, Scene};
use super::{FEWEST_GIVENS, Reading};
use crate::{Cell, CellSet, Control, DigitSet, Stopped};

/// A mesh with what was read in it.
pub(super) struct GridCandidate {
    /// Upright.
    pub crops: CellCrops,
    pub cells: [Observation; 81],
    pub decision: Decision,
    /// The meshes to try instead, if this one seems to be out of place.
    pub better_meshes: Vec<Lattice>,
}

/// How far a candidate is believed, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Confidence {
    /// Its digits clash too often for a Sudoku.
    Garbled,
    /// It looks like a Sudoku, but its givens have no solution or several.
    Plausible,
    /// Its givens have several solutions, and some cells are out of sight.
    Incomplete,
    /// It has one solution, but only by bold or disputed changes to its givens.
    Contested,
    /// It has one solution, and cells in doubt.
    Solvable,
    Sure,
}

impl GridCandidate {
    /// `None` if the cells hold nothing like a Sudoku.
    pub fn of(scene: &Scene, crops: CellCrops, control: &Control) -> Result<Option<Self>, Stopped> {
        let Some((crops, cells)) = scene.observe(crops).filter(|(_, cells)| is_legible(cells)) else {
            return Ok(None);
        };
        let mut candidate = Self { decision: decide(&cells, control)?, crops, cells, better_meshes: Vec::new() };
        candidate.check_its_place();
        Ok(Some(candidate))
    }

    /// Decides afresh, once the impressions of its cells have changed.
    pub fn reconsider(&mut self, control: &Control) -> Result<(), Stopped> {
        self.decision = decide(&self.cells, control)?;
        self.check_its_place();
        Ok(())
    }

    fn check_its_place(&mut self) {
        let misplacement = misplaced::check(&self.crops, &self.cells, &self.decision.puzzle.position());
        self.decision.contest(misplacement.cells);
        self.better_meshes = misplacement.better;
    }

    pub fn outline(&self) -> Quad {
        self.crops.lattice.outline()
    }

    pub fn pitch(&self) -> f32 {
        self.crops.lattice.pitch()
    }

    pub fn confidence(&self) -> Confidence {
        /// A few misread digits put up to two givens in five in a clash. Random digits put in most.
        const MOST_CLASHING_FIFTHS: usize = 2;
        let Decision { puzzle, unique, contested, incomplete, doubtful, .. } = &self.decision;
        let givens = puzzle.givens();
        match unique {
            true if doubtful.is_empty() => Confidence::Sure,
            true if *contested => Confidence::Contested,
            true => Confidence::Solvable,
            false if *incomplete && self.better_meshes.is_empty() && self.is_mostly_in_sight() => {
                Confidence::Incomplete
            }
            false if givens.clashes().len() * 5 <= givens.filled().len() * MOST_CLASHING_FIFTHS => {
                Confidence::Plausible
            }
            false => Confidence::Garbled,
        }
    }

    /// Whether it has a puzzle's worth of givens, and no more than two columns' worth of cells in doubt.
    fn is_mostly_in_sight(&self) -> bool {
        const TWO_COLUMNS: usize = 18;
        self.decision.puzzle.givens().filled().len() >= FEWEST_GIVENS && self.decision.doubtful.len() <= TWO_COLUMNS
    }

    /// Orders the candidates of one grid. A mesh that is a little off loses digits and doubts others. One that is
    /// off the lines may be repaired into a solution by luck.
    pub fn merit(&self) -> (Confidence, i32) {
        /// An inner line has nine cells on each side.
        const A_WHOLE_LINE: i32 = 18;
        let Decision { puzzle, doubtful, corrected, .. } = &self.decision;
        let doubts = doubtful.iter().filter(|cell| !self.cells[cell.index()].beyond_frame).count();
        let soundness = 2 * puzzle.position().filled().len() as i32 - (2 * doubts + corrected.len()) as i32;
        let missing_sides: i32 = self.cells.iter().map(|cell| i32::from(cell.missing_sides)).sum();
        let confidence = match self.confidence() {
            Confidence::Contested | Confidence::Solvable if missing_sides >= A_WHOLE_LINE => Confidence::Plausible,
            Confidence::Contested if !self.better_meshes.is_empty() => Confidence::Plausible,
            Confidence::Incomplete => Confidence::Contested,
            confidence => confidence.min(Confidence::Solvable),
        };
        (confidence, soundness - missing_sides / 2)
    }

    /// Whether it is a printed solution rather than a puzzle.
    pub fn is_answer_grid(&self) -> bool {
        /// All the cells, less a row for those that are misread or cut off.
        const NEARLY_FULL: usize = 72;
        self.decision.puzzle.givens().filled().len() >= NEARLY_FULL
    }

    /// False if an outer row and an outer column are both empty, as when a smaller grid is padded out.
    pub fn spans_its_grid(&self) -> bool {
        let filled = self.decision.puzzle.position().filled();
        let spans = |line: fn(Cell) -> usize| [0, 8].iter().all(|&edge| filled.iter().any(|cell| line(cell) == edge));
        spans(Cell::row_index) || spans(Cell::column_index)
    }

    /// Whether it has one solution with no digit changed, so that its doubts cannot come from a lucky repair.
    pub fn solves_as_seen(&self) -> bool {
        self.decision.unique && self.decision.corrected.is_empty() && self.better_meshes.is_empty()
    }

    pub fn is_sure_puzzle(&self) -> bool {
        self.confidence() == Confidence::Sure && !self.is_answer_grid()
    }

    /// Whether further passes over the picture could find nothing better.
    pub fn ends_the_search(&self) -> bool {
        self.is_solved_puzzle() || self.confidence() == Confidence::Incomplete
    }

    pub fn is_solved_puzzle(&self) -> bool {
        self.confidence() >= Confidence::Solvable && !self.is_answer_grid()
    }

    pub fn reading(&self) -> Reading {
        let Decision { puzzle, doubtful, hidden, corrected, marked, .. } = self.decision.clone();
        let outside = hidden.iter().filter(|cell| self.cells[cell.index()].beyond_frame).collect();
        let mesh =
            std::array::from_fn(|row| std::array::from_fn(|column| self.crops.lattice.crossing(row, column).into()));
        Reading {
            puzzle,
            mesh,
            doubtful,
            outside,
            covered: hidden - outside,
            corrected,
            marked,
            marks: [DigitSet::EMPTY; 81],
            unsure_marks: CellSet::EMPTY,
            unread_rules: false,
            partly_hidden: Cell::all().filter(|cell| self.cells[cell.index()].partly_hidden).collect(),
        }
    }
}

/// Whether enough digits are clear, most of them are, and they outnumber the cells that no Sudoku would hold.
fn is_legible(cells: &[Observation; 81]) -> bool {
    let digits = cells.iter().filter(|cell| cell.seen() != 0);
    let clear = digits.clone().filter(|cell| cell.is_legible()).count();
    let foreign = cells.iter().filter(|cell| cell.foreign > 0.5).count();
    clear >= FEWEST_DIGITS && clear * 2 >= digits.count() && foreign < clear
}
