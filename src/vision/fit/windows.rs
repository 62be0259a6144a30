//! Finding nine rows and columns within a larger ruling: squared paper, a spreadsheet, or puzzles set side by side.

use super::edge::{Canvas, NOTCH};
use super::lattice::Lattice;
use crate::vision::median;
use crate::vision::plane::Ray;

/// Every window of `side` cells whose corner is a multiple of `stride` cells from the lattice's.
pub(super) fn all(lattice: &Lattice, side: usize, stride: usize) -> Vec<Lattice> {
    let starts = |cells: usize| (0..=cells - side).step_by(stride);
    let row = |top: usize| starts(lattice.columns).map(move |left| lattice.window(top, left, side));
    starts(lattice.rows).flat_map(row).collect()
}

/// The windows in which every third line is bolder than the rest.
pub(super) fn boxed(canvas: Canvas, lattice: &Lattice) -> Vec<Lattice> {
    let lefts = boxed_starts(&boldness(canvas, &lattice.transposed()));
    let tops = boxed_starts(&boldness(canvas, lattice));
    tops.iter().flat_map(|&top| lefts.iter().map(move |&left| lattice.window(top, left, 9))).collect()
}

/// For each line along the rows, how much ink it has.
fn boldness(canvas: Canvas, lattice: &Lattice) -> Vec<f32> {
    /// How far along a side it is measured. Near a crossing, digits are least in the way.
    const ALONG: f32 = 0.2;
    /// Darker paper than this counts as this, or noise would pass for ink.
    const DARKEST_PAPER: f32 = 32.0;
    let of_line = |row: usize| {
        let (line, steps) = (lattice.line(row), lattice.steps_down(row));
        let of_side = |column: usize| {
            let (middle, mut shades) = (line[column].towards(line[column + 1], ALONG), [0.0; 9]);
            let step = steps[column] * NOTCH;
            canvas.plane.sample(&[Ray { start: middle - step * 4.0, step }], &mut shades);
            let paper = (shades[0] + shades[8]) / 2.0;
            let ink: f32 = shades[2..7].iter().map(|shade| paper - shade).sum();
            // A shadow dims a line as much as its paper.
            ink.abs() * 255.0 / paper.max(DARKEST_PAPER)
        };
        (0..lattice.columns).map(of_side).sum()
    };
    (0..=lattice.rows).map(of_line).collect()
}

/// The first lines of the few runs of ten that are ruled most like a Sudoku.
fn boxed_starts(boldness: &[f32]) -> Vec<usize> {
    /// Lines that are drawn alike differ by less, wherever they fall among the pixels.
    const BOLDER: f32 = 1.25;
    /// As many puzzles as a ruling has room for.
    const MOST: usize = 3;
    let contrast = |lines: &[f32]| {
        let thin = median([1, 2, 4, 5, 7, 8].map(|line| lines[line]).into_iter());
        [0, 3, 6, 9].map(|line| lines[line]).into_iter().fold(f32::INFINITY, f32::min) / thin.max(1.0)
    };
    let runs = boldness.windows(10).map(contrast).enumerate();
    let mut starts: Vec<(usize, f32)> = runs.filter(|run| run.1 > BOLDER).collect();
    // Where puzzles touch, the pattern holds at every box, and the ends are the best guess.
    let last = starts.last().map(|run| run.0);
    let first = starts.first().map(|run| run.0);
    starts.sort_by_key(|&(start, contrast)| (![first, last].contains(&Some(start)), -(contrast * 100.0) as i32));
    starts.into_iter().take(MOST).map(|run| run.0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ruling(lines: usize, bold: impl Fn(usize) -> bool) -> Vec<f32> {
        (0..lines).map(|line| if bold(line) { 90.0 } else { 30.0 }).collect()
    }

    #[test]
    fn only_boxes_of_three_make_a_window() {
        assert_eq!(boxed_starts(&ruling(20, |line| [4, 7, 10, 13].contains(&line))), [4]);
        assert_eq!(boxed_starts(&ruling(19, |line| line % 3 == 0))[..2], [0, 9]);
        assert!(boxed_starts(&ruling(17, |line| line % 4 == 0)).is_empty());
        assert!(boxed_starts(&ruling(16, |_| false)).is_empty());
    }
}
