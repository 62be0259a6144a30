//! Which of a picture's grids is the main one, and which others deserve a record.

use crate::vision::candidate::{Confidence, GridCandidate};
use crate::vision::geometry::Point;
use crate::vision::observe::is_screenshot;

/// Answers are printed with cells under this share of the puzzle's. Puzzles on one page differ by less.
pub(super) const ANSWER_GRID_PITCH: f32 = 0.75;

/// Leaves the main grid first, and after it the other puzzles in reading order. `frame` is the picture's size.
pub(super) fn rank(candidates: &mut Vec<GridCandidate>, frame: Point) {
    /// A step down counts this much more than a step right, so that a tilted row of puzzles is still one row.
    const DOWN_OVER_ACROSS: f32 = 5.0;
    /// Puzzles set alike on a page differ in prominence by chance, but keep this share of the highest.
    const ALIKE: f32 = 0.95;
    candidates.sort_by_key(|candidate| {
        let centre = candidate.outline().centre();
        (candidate.is_answer_grid(), (centre.y + centre.x / DOWN_OVER_ACROSS) as i64)
    });
    let puzzles = candidates.iter().take_while(|candidate| !candidate.is_answer_grid());
    let prominences: Vec<f32> = puzzles.map(|candidate| prominence(candidate, frame)).collect();
    let top = ALIKE * prominences.iter().copied().fold(0.0, f32::max);
    if !candidates.is_empty() {
        let main = candidates.remove(prominences.iter().position(|&prominence| prominence >= top).unwrap_or(0));
        candidates.retain(|other| deserves_a_record(other, main.pitch()));
        candidates.insert(0, main);
    }
}

/// Whether it is one more puzzle on the page. A small grid that is mostly full or makes no sense is an answer grid,
/// cut or misread.
fn deserves_a_record(candidate: &GridCandidate, main_pitch: f32) -> bool {
    /// The easiest printed puzzles have fewer digits.
    const MOSTLY_FULL: usize = 50;
    let small = candidate.pitch() < ANSWER_GRID_PITCH * main_pitch;
    let suspect = candidate.decision.puzzle.position().filled().len() > MOSTLY_FULL
        || candidate.confidence() < Confidence::Solvable;
    !(candidate.is_answer_grid() || (small && suspect))
}

/// How likely it is to be the grid that the photographer aimed at. Nobody aims a screenshot or a PDF.
fn prominence(candidate: &GridCandidate, frame: Point) -> f32 {
    /// A doubtful cell only breaks a tie.
    const WITH_DOUBTS: f32 = 0.97;
    /// A grid that makes no sense must be a third larger than one that does.
    const UNSOLVED: f32 = 0.75;
    let outline = candidate.outline();
    let aim = if is_screenshot(&candidate.cells) { outline.centre() } else { frame * 0.5 };
    let off_centre = (outline.centre() - aim).length() / frame.length();
    let in_view = candidate.cells.iter().filter(|cell| cell.foreign < 0.5).count() as f32 / 81.0;
    let belief = match candidate.confidence() {
        Confidence::Sure => 1.0,
        Confidence::Solvable => WITH_DOUBTS,
        _ => UNSOLVED,
    };
    outline.size() * (1.0 - off_centre) * in_view * belief
}
