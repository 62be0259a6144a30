//! One mesh, read and weighed: whether it is a Sudoku at all, and how it ranks.

use super::Reading;
use super::decide::{Decision, decide, number_pad};
use super::fit::Lattice;
use super::geometry::{Point, Quad};
use super::observe::{Cutting, FEWEST_DIGITS, Observation, Scene, is_screenshot};
use crate::{Cell, Control, Stopped};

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

    pub fn outline(&self) -> Quad {
        self.cutting.lattice.outline()
    }

    pub fn pitch(&self) -> f32 {
        self.cutting.lattice.pitch()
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

    /// Orders the sightings of one grid. A mesh that is a little off loses digits and doubts others. One that is
    /// off the lines may be repaired into a solution by luck.
    pub fn merit(&self) -> (Standing, i32) {
        const A_WHOLE_LINE: i32 = 18;
        let Decision { puzzle, doubtful, corrected, .. } = &self.decision;
        let doubts = doubtful.iter().filter(|cell| !self.cells[cell.index()].beyond_frame).count();
        let soundness = 2 * puzzle.position().filled().len() as i32 - (2 * doubts + corrected.len()) as i32;
        let missing_sides: i32 = self.cells.iter().map(|cell| i32::from(cell.missing_sides)).sum();
        let standing = match self.standing() {
            Standing::Contested | Standing::Solvable if missing_sides >= A_WHOLE_LINE => Standing::Plausible,
            standing => standing.min(Standing::Solvable),
        };
        (standing, soundness - missing_sides / 2)
    }

    /// Whether it is a printed solution rather than a puzzle.
    pub fn is_answer_grid(&self) -> bool {
        self.decision.puzzle.givens().filled().len() >= 72
    }

    /// False if an outer row and an outer column are both empty, as when a smaller grid is padded out.
    pub fn spans_its_grid(&self) -> bool {
        let filled = self.decision.puzzle.position().filled();
        let spans = |line: fn(Cell) -> usize| [0, 8].iter().all(|&edge| filled.iter().any(|cell| line(cell) == edge));
        spans(Cell::row_index) || spans(Cell::column_index)
    }

    /// The mesh one row higher, if its last row seems to be an app's number pad.
    pub fn above_number_pad(&self) -> Option<Lattice> {
        (!number_pad(&self.decision.puzzle.position()).is_empty()).then(|| self.cutting.lattice.raised())
    }

    /// Whether it has one solution with no digit changed, so that its doubts cannot come from a lucky repair.
    pub fn solves_as_seen(&self) -> bool {
        self.decision.unique && self.decision.corrected.is_empty() && self.above_number_pad().is_none()
    }

    pub fn is_solved_puzzle(&self) -> bool {
        self.standing() >= Standing::Solvable && !self.is_answer_grid()
    }

    /// Whether it is one more puzzle on the page. A small grid that is mostly full or makes no sense is an answer
    /// grid, cut or misread.
    fn deserves_a_record_beside(&self, main_pitch: f32) -> bool {
        let small = self.pitch() < 0.75 * main_pitch;
        let suspect = self.decision.puzzle.position().filled().len() > 50 || self.standing() < Standing::Solvable;
        !(self.is_answer_grid() || (small && suspect))
    }

    /// How likely it is to be the grid that the photographer aimed at, in a picture of the size `frame`.
    /// Nobody aims a screenshot or a PDF.
    fn prominence(&self, frame: Point) -> f32 {
        let aim = if is_screenshot(&self.cells) { self.outline().centre() } else { frame * 0.5 };
        let off_centre = (self.outline().centre() - aim).length() / frame.length();
        let in_view = self.cells.iter().filter(|cell| cell.foreign < 0.5).count() as f32 / 81.0;
        let belief = match self.standing() {
            Standing::Sure => 1.0,
            Standing::Solvable => 0.97,
            _ => 0.75,
        };
        self.outline().size() * (1.0 - off_centre) * in_view * belief
    }

    pub fn reading(&self) -> Reading {
        let Decision { puzzle, doubtful, corrected, marked, .. } = self.decision.clone();
        let mesh =
            std::array::from_fn(|row| std::array::from_fn(|column| self.cutting.lattice.crossing(row, column).into()));
        Reading { puzzle, mesh, doubtful, corrected, marked }
    }
}

/// Leaves the main grid first, and after it the other puzzles in reading order.
pub(super) fn rank(sightings: &mut Vec<Sighting>, frame: Point) {
    sightings.sort_by_key(|sighting| {
        let centre = sighting.outline().centre();
        (sighting.is_answer_grid(), (centre.y + centre.x / 5.0) as i64)
    });
    let puzzles = sightings.iter().take_while(|sighting| !sighting.is_answer_grid());
    let prominences: Vec<f32> = puzzles.map(|sighting| sighting.prominence(frame)).collect();
    // Puzzles set alike on a page differ in prominence only by chance.
    let top = 0.95 * prominences.iter().copied().fold(0.0, f32::max);
    if !sightings.is_empty() {
        let main = sightings.remove(prominences.iter().position(|&prominence| prominence >= top).unwrap_or(0));
        sightings.retain(|other| other.deserves_a_record_beside(main.pitch()));
        sightings.insert(0, main);
    }
}

fn is_legible(cells: &[Observation; 81]) -> bool {
    let digits = cells.iter().filter(|cell| cell.seen() != 0);
    let clear = digits.clone().filter(|cell| cell.confidence() > 0.7).count();
    let foreign = cells.iter().filter(|cell| cell.foreign > 0.5).count();
    clear >= FEWEST_DIGITS && clear * 2 >= digits.count() && foreign < clear
}
