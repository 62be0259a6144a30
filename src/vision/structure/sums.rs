//! What is printed in the corner of each cell where a killer's sums go.

use super::layout::Layout;
use super::networks::{self, SUM_CLASSES, SUM_FRAME, Text};
use super::{costs, likeliest};
use crate::rules::CellSet;
use crate::vision::fit::Lattice;
use crate::vision::geometry::Quad;
use crate::vision::plane::Pyramid;

const ARITHMETIC: usize = SUM_CLASSES - 1;

/// The probability of no sum, of each sum, and of a number with an operator.
type Chances = [f32; SUM_CLASSES];

pub(super) struct Sums {
    cells: Vec<Chances>,
    corner: usize,
}

/// The corner in which sums are printed, and the cells that seem to have one, if there are enough for a killer.
pub(super) fn sum_corner(layout: &Layout) -> Option<(usize, CellSet)> {
    let corners = (0..4).map(|corner| (corner, layout.cells_where(|cell| cell.sum[corner] > 0.0)));
    corners.max_by_key(|(_, cells)| cells.len()).filter(|(_, cells)| cells.len() >= layout.side / 2)
}

impl Sums {
    /// An unclear sum is read again in other frames, whose errors differ, and gets the geometric mean of them all.
    pub fn read(pyramid: &Pyramid, lattice: &Lattice, corner: usize) -> Self {
        const CLEAR: f32 = 0.99;
        const OTHER_FRAMES: [[f32; 2]; 3] = [[0.07, 0.6], [0.13, 0.74], [0.1, 0.66]];
        let framed = |quads: &[Quad], frame| -> Vec<Chances> {
            networks::sums(pyramid, quads, corner, frame).iter().map(|Text { class, .. }| *class).collect()
        };
        let quads: Vec<Quad> = lattice.cells().collect();
        let mut cells = framed(&quads, SUM_FRAME);
        let unclear: Vec<usize> = (0..cells.len()).filter(|&index| clarity(&cells[index]) < CLEAR).collect();
        let unclear_quads: Vec<Quad> = unclear.iter().map(|&index| quads[index]).collect();
        let others = OTHER_FRAMES.map(|frame| framed(&unclear_quads, frame));
        let share = 1.0 / (1 + others.len()) as f32;
        for (number, index) in unclear.into_iter().enumerate() {
            let looks = || others.iter().map(|other| &other[number]).chain([&cells[index]]);
            let means: Chances = std::array::from_fn(|class| looks().map(|look| look[class].powf(share)).product());
            let total = means.iter().sum::<f32>().max(f32::MIN_POSITIVE);
            cells[index] = means.map(|mean| mean / total);
        }
        Self { cells, corner }
    }

    /// Whether several have an operator, as in KenKen.
    pub fn are_arithmetic(&self) -> bool {
        const SURE: f32 = 0.9;
        const SEVERAL: usize = 3;
        self.cells.iter().filter(|chances| chances[ARITHMETIC] > SURE).count() >= SEVERAL
    }

    /// For each cell, the log odds that it has a sum, by both networks.
    pub fn odds(&self, layout: &Layout) -> Vec<f32> {
        let nones = self.cells.iter().map(|chances| chances[0].clamp(1e-4, 1.0 - 1e-4));
        nones
            .zip(&layout.cells)
            .map(|(none, cell)| cell.sum[self.corner].midpoint(((1.0 - none) / none).ln()))
            .collect()
    }

    /// For each cell, what each sum from 0 up would cost if it has one.
    pub fn costs(&self) -> Vec<Vec<f32>> {
        self.cells.iter().map(|chances| costs(&[&[0.0], &chances[1..ARITHMETIC]].concat())).collect()
    }
}

/// The probability of the likeliest reading.
pub(super) fn clarity(chances: &Chances) -> f32 {
    chances[likeliest(chances)]
}
