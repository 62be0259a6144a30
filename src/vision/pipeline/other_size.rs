//! Square grids that are not 9×9.

use std::ops::Range;

use crate::vision::candidate::{Confidence, GridCandidate};
use crate::vision::fit::GridFit;
use crate::vision::observe::Scene;

/// The cells a side of the largest one that holds a Sudoku's digits.
pub(super) fn largest(scene: &Scene, fits: &[GridFit]) -> Option<usize> {
    /// The rest are parts of those, or texture.
    const MOST_READ: usize = 3;
    let mut fits: Vec<&GridFit> = believed(fits).collect();
    fits.sort_by_key(|fit| std::cmp::Reverse(fit.ruled.outline().area() as u64));
    let is_sudoku = |fit: &&GridFit| looks_like_a_sudoku(&scene.digits(fit.ruled.clone()), fit.ruled.rows);
    fits.into_iter().take(MOST_READ).find(is_sudoku)?.other_size()
}

/// Whether a square has digits enough, of several values, which recur but seldom in one row or column. Tiles, windows
/// and crosswords have none, and tables repeat theirs anywhere.
fn looks_like_a_sudoku(digits: &[Option<usize>], side: usize) -> bool {
    /// A quarter of the cells hold a clue, and in a large Sudoku most of those are letters or have two figures.
    const ONE_CELL_IN: usize = 12;
    /// The fewest clues of a 4×4 Sudoku, and the values among them.
    const FEWEST: [usize; 2] = [4, 3];
    /// Misread letters put no more than one digit in this many in a clash.
    const ONE_CLASH_IN: usize = 2;
    let filled: Vec<usize> = (0..digits.len()).filter(|&index| digits[index].is_some()).collect();
    let in_line = |a: usize, b: usize| a != b && (a / side == b / side || a % side == b % side);
    let clashing = filled.iter().filter(|&&a| filled.iter().any(|&b| in_line(a, b) && digits[a] == digits[b]));
    filled.len() >= FEWEST[0].max(digits.len() / ONE_CELL_IN)
        && (1..=9).filter(|&value| digits.contains(&Some(value))).count() >= FEWEST[1]
        && (side > 9 || clashing.count() * ONE_CLASH_IN <= filled.len())
}

/// Nine rows stretched over eight or ten make a sort of sense, but never a proper puzzle.
pub(super) fn drop_stretched(candidates: &mut Vec<GridCandidate>, fits: &[GridFit]) {
    /// Outlines of one grid that differ by a row and a column are still this alike.
    const SAME_SIZE: Range<f32> = 0.85..1.2;
    candidates.retain(|candidate| {
        let outline = candidate.outline();
        let mut others = believed(fits).map(|fit| fit.ruled.outline());
        candidate.confidence() >= Confidence::Contested
            || !others.any(|other| outline.overlaps(&other) && SAME_SIZE.contains(&(other.size() / outline.size())))
    });
}

/// The rulings of another size that no ruling of about nine cells accounts for.
fn believed(fits: &[GridFit]) -> impl Iterator<Item = &GridFit> {
    /// A 9×9 grid may lose two lines to the frame or to a thumb.
    const NEARLY_NINE: usize = 7;
    let near_nines = || fits.iter().filter(|fit| fit.suits_a_sudoku() && shorter_side(fit) >= NEARLY_NINE);
    fits.iter().filter(move |fit| fit.other_size().is_some() && !near_nines().any(|nine| accounts_for(nine, fit)))
}

/// Whether the `other` ruling is only a part of `nine`, or a fainter pattern that chance has laid over it.
fn accounts_for(nine: &GridFit, other: &GridFit) -> bool {
    /// A part of a grid may well be a little plainer than the whole.
    const OVER_A_PART: f32 = 0.8;
    /// A finer ruling explains more lines, so it must be clearly fainter to be dismissed.
    const OVER_A_FINER_RULING: f32 = 1.2;
    let needed = if shorter_side(other) < shorter_side(nine) { OVER_A_PART } else { OVER_A_FINER_RULING };
    nine.ruled.outline().overlaps(&other.ruled.outline()) && nine.evidence > needed * other.evidence
}

fn shorter_side(fit: &GridFit) -> usize {
    fit.ruled.rows.min(fit.ruled.columns)
}
