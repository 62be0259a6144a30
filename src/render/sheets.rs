//! Grids laid out for printing.

use super::board::Board;
use super::drawing::{BLACK, Drawing, Frame, Point, Shape};

const MARGIN: f32 = 48.0;
const GAP: f32 = 28.0;
const CAPTION_HEIGHT: f32 = 20.0;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> Point {
        match self {
            Self::A4 => [595.3, 841.9],
            Self::Letter => [612.0, 792.0],
        }
    }
}

/// One grid on a drawing just its size.
pub(crate) fn alone(board: &Board) -> Drawing {
    let mut drawing = Drawing::new([580.0, 580.0]);
    drawing.board(Frame { corner: [20.0, 20.0], cell: 60.0 }, board);
    drawing
}

/// Captioned grids, `per_page` to a page, as large as they fit.
pub(crate) fn pages(boards: &[(String, Board)], paper: Paper, per_page: usize) -> Vec<Drawing> {
    let columns = match per_page {
        ..=3 => 1,
        4..=6 => 2,
        _ => 3,
    };
    let counts = [columns, per_page.div_ceil(columns)].map(|count| count as f32);
    let slot = [0, 1].map(|axis| (paper.size()[axis] - 2.0 * MARGIN + GAP) / counts[axis]);
    let side = (slot[0] - GAP).min(slot[1] - GAP - CAPTION_HEIGHT);
    let row_height = slot[1].min(side + CAPTION_HEIGHT + 2.0 * GAP);
    let first_top = MARGIN + CAPTION_HEIGHT + (slot[1] - row_height) * counts[1] / 2.0;
    let page = |boards: &[(String, Board)]| {
        let mut page = Drawing::new(paper.size());
        for (index, (caption, board)) in boards.iter().enumerate() {
            let left = MARGIN + (index % columns) as f32 * slot[0] + (slot[0] - GAP - side) / 2.0;
            let top = first_top + (index / columns) as f32 * row_height;
            let size = (side / 17.0).min(12.0);
            page.shapes.push(Shape::Label { baseline: [left, top - 9.0], size, text: caption.clone(), colour: BLACK });
            page.board(Frame { corner: [left, top], cell: side / 9.0 }, board);
        }
        page
    };
    boards.chunks(per_page).map(page).collect()
}
