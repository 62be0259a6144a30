//! Where a grid's lines are missing, as they are under a thumb, a scrap of paper or glare.

use super::edge::Canvas;
use super::lattice::Lattice;
use super::{GROWN_REACH, trace};
use crate::vision::median;

/// For each cell of a 9×9 lattice, how many of its sides do not show although most sides of their sort do.
pub(super) fn missing_sides(canvas: Canvas, lattice: &Lattice) -> [u8; 81] {
    let (along_rows, down_columns) = (gaps(canvas, lattice), gaps(canvas, &lattice.transposed()));
    std::array::from_fn(|index| {
        let (row, column) = (index / 9, index % 9);
        let sides = [0, 1].map(|next| [along_rows[row + next][column], down_columns[column + next][row]]);
        sides.as_flattened().iter().map(|&missing| u8::from(missing)).sum()
    })
}

/// For each line along the rows, which of its nine stretches are missing.
fn gaps(canvas: Canvas, lattice: &Lattice) -> [[bool; 9]; 10] {
    /// Lines that are typically fainter than this come and go by themselves.
    const STEADY: f32 = 0.5;
    /// A side with less than this share of the typical evidence shows for under half its length.
    const MISSING: f32 = 0.3;
    /// The border, the lines of boxes and those of cells may each be drawn in their own way, or not at all.
    const SORTS: [&[usize]; 3] = [&[0, 9], &[3, 6], &[1, 2, 4, 5, 7, 8]];
    let mut gaps = [[false; 9]; 10];
    for rows in SORTS {
        let follow =
            |&row: &usize| trace::line(canvas, lattice.line(row), &lattice.steps_down(row), GROWN_REACH).evidence;
        let lines: Vec<Vec<f32>> = rows.iter().map(follow).collect();
        let typical = median(lines.iter().flatten().copied());
        for (&row, evidence) in rows.iter().zip(&lines) {
            let stops = lattice.line(row);
            gaps[row] = std::array::from_fn(|column| {
                let in_frame = canvas.plane.shows(stops[column]) && canvas.plane.shows(stops[column + 1]);
                in_frame && typical > STEADY && evidence[column] < MISSING * typical
            });
        }
    }
    gaps
}
