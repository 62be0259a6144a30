//! Which of a picture's grids is the main one, and which others deserve a record.

use crate::vision::candidate::{Confidence, GridCandidate};
use crate::vision::geometry::{Point, Quad};
use crate::vision::observe::is_screenshot;
use crate::vision::structure::VariantCandidate;

/// What ranking needs to know of a grid of any kind.
pub(super) struct Standing {
    outline: Quad,
    pitch: f32,
    confidence: Confidence,
    is_answer_grid: bool,
    /// The share of its cells that hold a digit, and that are in view.
    filled: f32,
    in_view: f32,
    is_screenshot: bool,
}

impl From<&GridCandidate> for Standing {
    fn from(candidate: &GridCandidate) -> Self {
        Self {
            outline: candidate.outline(),
            pitch: candidate.pitch(),
            confidence: candidate.confidence(),
            is_answer_grid: candidate.is_answer_grid(),
            filled: candidate.decision.puzzle.position().filled().len() as f32 / 81.0,
            in_view: candidate.cells.iter().filter(|cell| cell.foreign < 0.5).count() as f32 / 81.0,
            is_screenshot: is_screenshot(&candidate.cells),
        }
    }
}

impl From<&VariantCandidate> for Standing {
    fn from(candidate: &VariantCandidate) -> Self {
        let puzzle = &candidate.reading.puzzle;
        Self {
            outline: candidate.outline(),
            pitch: candidate.crops.lattice.pitch(),
            confidence: candidate.confidence,
            is_answer_grid: candidate.is_answer_grid(),
            filled: puzzle.position().filled().len() as f32 / puzzle.rules().cells().len() as f32,
            in_view: 1.0,
            is_screenshot: candidate.is_screenshot,
        }
    }
}

/// Answers are printed with cells under this share of the puzzle's. Puzzles on one page differ by less.
pub(super) const ANSWER_GRID_PITCH: f32 = 0.75;

/// The index of the main grid, and after it those of the other puzzles in reading order. `frame` is the picture's size.
pub(super) fn rank(grids: &[Standing], frame: Point) -> Vec<usize> {
    /// A step down counts this much more than a step right, so that a tilted row of puzzles is still one row.
    const DOWN_OVER_ACROSS: f32 = 5.0;
    /// Puzzles set alike on a page differ in prominence by chance, but keep this share of the highest.
    const ALIKE: f32 = 0.95;
    let mut order: Vec<usize> = (0..grids.len()).collect();
    order.sort_by_key(|&index| {
        let centre = grids[index].outline.centre();
        (grids[index].is_answer_grid, (centre.y + centre.x / DOWN_OVER_ACROSS) as i64)
    });
    let puzzles = order.iter().map(|&index| &grids[index]).take_while(|grid| !grid.is_answer_grid);
    let prominences: Vec<f32> = puzzles.map(|grid| prominence(grid, frame)).collect();
    let top = ALIKE * prominences.iter().copied().fold(0.0, f32::max);
    if !order.is_empty() {
        let main = order.remove(prominences.iter().position(|&prominence| prominence >= top).unwrap_or(0));
        order.retain(|&other| deserves_a_record(&grids[other], grids[main].pitch));
        order.insert(0, main);
    }
    order
}

/// Whether it is one more puzzle on the page. A small grid that is mostly full or makes no sense is an answer grid,
/// cut or misread.
fn deserves_a_record(grid: &Standing, main_pitch: f32) -> bool {
    /// The easiest printed puzzles have fewer digits: up to 50 of 81.
    const MOSTLY_FULL: f32 = 0.62;
    let small = grid.pitch < ANSWER_GRID_PITCH * main_pitch;
    let suspect = grid.filled > MOSTLY_FULL || grid.confidence < Confidence::Solvable;
    !(grid.is_answer_grid || (small && suspect))
}

/// How likely it is to be the grid that the photographer aimed at. Nobody aims a screenshot or a PDF.
fn prominence(grid: &Standing, frame: Point) -> f32 {
    /// A doubtful cell only breaks a tie.
    const WITH_DOUBTS: f32 = 0.97;
    /// A grid that makes no sense must be a third larger than one that does.
    const UNSOLVED: f32 = 0.75;
    let outline = grid.outline;
    let aim = if grid.is_screenshot { outline.centre() } else { frame * 0.5 };
    let off_centre = (outline.centre() - aim).length() / frame.length();
    let belief = match grid.confidence {
        Confidence::Sure => 1.0,
        Confidence::Solvable => WITH_DOUBTS,
        _ => UNSOLVED,
    };
    outline.size() * (1.0 - off_centre) * grid.in_view * belief
}
