//! What lies between the digits of a whole mesh: a figure for each cell, and for each edge between two cells.

use std::ops::Range;

use super::networks::{self, CellLayout};
use crate::rules::{Cell, CellSet};
use crate::vision::fit::Lattice;
use crate::vision::geometry::{Point, Quad};
use crate::vision::median;
use crate::vision::observe::Scene;

/// Red, green and blue, from 0 to 255.
pub(super) type Colour = [f32; 3];

/// The line between a cell and the one to its right, or below it. Cells are numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Edge {
    pub first: usize,
    pub second: usize,
}

/// Every edge inside a square board.
pub(super) fn edges(side: usize) -> impl Iterator<Item = Edge> + Clone {
    (0..side * side).flat_map(move |first| {
        let right = (first % side + 1 < side).then_some(first + 1);
        let below = (first / side + 1 < side).then_some(first + side);
        right.into_iter().chain(below).map(move |second| Edge { first, second })
    })
}

pub(super) fn cell_at(index: usize, side: usize) -> Cell {
    Cell::at(index / side, index % side)
}

pub(super) fn index_of(cell: Cell, side: usize) -> usize {
    cell.row_index() * side + cell.column_index()
}

pub(super) struct Layout {
    pub side: usize,
    pub cells: Vec<CellLayout>,
    pub backgrounds: Vec<Colour>,
}

impl Layout {
    /// Looks at each cell, and moves the mesh onto the lines: it may have followed a cage's outline beside them.
    pub fn measure(scene: &Scene, lattice: &mut Lattice) -> Self {
        /// The network has met few cells that are further off than this, in cells.
        const ASTRAY: f32 = 0.09;
        let look = |lattice: &Lattice| networks::layouts(&scene.pyramid, &lattice.cells().collect::<Vec<_>>());
        let mut cells = look(lattice);
        let astray = cells.iter().filter(|cell| cell.shift.iter().any(|shift| shift.abs() > ASTRAY)).count();
        *lattice = corrected(lattice, &cells);
        if astray >= lattice.rows / 2 {
            cells = look(lattice);
            *lattice = corrected(lattice, &cells);
        }
        // Beyond the frame its last pixels repeat, as stripes.
        for (cell, _) in cells.iter_mut().zip(lattice.cells()).filter(|&(_, quad)| scene.cuts_off(quad)) {
            cell.sign = f32::MIN;
        }
        Self { side: lattice.rows, cells, backgrounds: lattice.cells().map(|cell| background(scene, cell)).collect() }
    }

    /// The rows, and the columns, without an outer one that is plainly no part of the board.
    pub fn on_board(&self) -> [Range<usize>; 2] {
        /// Log odds that a faint or covered line does not bring about.
        const PLAINLY_OFF: f32 = -2.0;
        let side = self.side;
        [(side, 1), (1, side)].map(|(line_step, cell_step)| {
            let odds = |line: usize| median((0..side).map(|i| self.cells[line * line_step + i * cell_step].on_board));
            usize::from(odds(0) < PLAINLY_OFF)..side - usize::from(odds(side - 1) < PLAINLY_OFF)
        })
    }

    /// The log odds of each edge, as the two cells that it parts see it.
    pub fn along_edges(&self, sides: impl Fn(&CellLayout) -> [f32; 4]) -> Vec<f32> {
        let odds = |Edge { first, second }| {
            let side = if second == first + 1 { 1 } else { 2 };
            sides(&self.cells[first])[side].midpoint(sides(&self.cells[second])[(side + 2) % 4])
        };
        edges(self.side).map(odds).collect()
    }

    /// The log odds that the colour changes across each edge, for each idea of how large a change is meant: with
    /// brightness, and without it, as a shadow's edge is no wall.
    pub fn colour_changes(&self) -> impl Iterator<Item = Vec<f32>> {
        /// Screens part colours by a few shades. In a photo, light alone does that.
        const MEANT: [f32; 4] = [3.0, 7.0, 14.0, 28.0];
        /// Twice the change that is meant is clear, as a bold line is.
        const ODDS_A_DOUBLING: f32 = 5.0;
        /// The brightness to which colours are brought, to compare their hues alone.
        const EVEN_LIGHT: f32 = 200.0;
        let hues: Vec<Colour> = self
            .backgrounds
            .iter()
            .map(|&colour| colour.map(|shade| shade * EVEN_LIGHT / brightness(colour).max(1.0)))
            .collect();
        let distances = |colours: &[Colour]| -> Vec<f32> {
            edges(self.side).map(|edge| colour_distance(colours[edge.first], colours[edge.second])).collect()
        };
        let odds = |distance: f32, meant: f32| ODDS_A_DOUBLING * (distance / meant).log2().clamp(-2.0, 2.0);
        [distances(&self.backgrounds), distances(&hues)].into_iter().flat_map(move |distances| {
            MEANT.map(|meant| distances.iter().map(|&distance| odds(distance, meant)).collect())
        })
    }

    pub fn cells_where(&self, holds: impl Fn(&CellLayout) -> bool) -> CellSet {
        let chosen = self.cells.iter().enumerate().filter(|(_, cell)| holds(cell));
        chosen.map(|(index, _)| cell_at(index, self.side)).collect()
    }
}

pub(super) fn brightness([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

/// In shades. A change of brightness counts half, as shadows make those too.
pub(super) fn colour_distance(a: Colour, b: Colour) -> f32 {
    let [red, green, blue] = [0, 1, 2].map(|channel| a[channel] - b[channel]);
    (red - green).hypot(blue - red.midpoint(green)).hypot(brightness([red, green, blue]) / 2.0)
}

/// The colour of most of a cell.
fn background(scene: &Scene, cell: Quad) -> Colour {
    /// Clear of the lines and mostly of the digit, and uneven so as not to fall in step with hatching.
    const STOPS: [f32; 6] = [0.17, 0.24, 0.4, 0.61, 0.75, 0.83];
    let places = STOPS.into_iter().flat_map(|u| STOPS.map(|v| cell.at(u, v)));
    let colours: Vec<[u8; 3]> = places.map(|place| scene.picture.colour_at(place)).collect();
    [0, 1, 2].map(|channel| median(colours.iter().map(|colour| f32::from(colour[channel]))))
}

/// Each crossing, moved by what the cells around it say of their sides.
fn corrected(lattice: &Lattice, cells: &[CellLayout]) -> Lattice {
    let side = lattice.rows;
    Lattice::from_fn(side, side, |row, column| {
        let near = |line: usize| line.saturating_sub(1)..(line + 1).min(side);
        let (mut sum, mut count) = (Point::default(), 0.0);
        for (cell_row, cell_column) in near(row).flat_map(|row| near(column).map(move |column| (row, column))) {
            let [top, right, bottom, left] = cells[cell_row * side + cell_column].shift;
            let u = if cell_column == column { left } else { 1.0 - right };
            let v = if cell_row == row { top } else { 1.0 - bottom };
            (sum, count) = (sum + lattice.cell(cell_row, cell_column).at(u, v), count + 1.0);
        }
        sum * f32::recip(count)
    })
    .smoothed()
}
