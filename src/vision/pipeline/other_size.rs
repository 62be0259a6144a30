//! Square grids that are not 9×9.

use std::ops::Range;

use crate::vision::candidate::{Confidence, GridCandidate};
use crate::vision::fit::GridFit;

/// The cells a side of the largest one.
pub(super) fn largest(fits: &[GridFit]) -> Option<usize> {
    believed(fits).max_by_key(|fit| fit.ruled.outline().area() as u64)?.other_size()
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
