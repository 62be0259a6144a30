//! A picture of the structure that was read.

use crate::rules::{Cell, CellSet, HouseKind};
use crate::vision::debug::{BLUE, GREEN, GREY, ORANGE, RED, draw};
use crate::vision::geometry::{Point, Quad};
use crate::vision::reading::straightened;
use crate::vision::{Choice, Picture, VariantReading};

const PITCH: f32 = 64.0;

/// The straightened board, with the walls of boxes or regions in green and of cages in blue. A cell of a diagonal or a
/// window has a grey dot. What the rules chose is orange, and what is in doubt is red.
pub(crate) fn structure(picture: &Picture, reading: &VariantReading) -> Picture {
    let rules = reading.puzzle.rules();
    let mut canvas = straightened(&reading.lattice(), picture, u32::from(rules.side()) * PITCH as u32);
    for house in rules.houses() {
        match house.kind() {
            HouseKind::Box | HouseKind::Region => outline(&mut canvas, rules.cells_of(house), 0.0, GREEN),
            HouseKind::Row | HouseKind::Column => {}
            _ => rules
                .cells_of(house)
                .iter()
                .for_each(|cell| draw(&mut canvas, square(cell).part(0.75, 0.75, 0.05), GREY)),
        }
    }
    rules.cages().iter().for_each(|cage| outline(&mut canvas, cage.cells(), 0.08, BLUE));
    let digit = |cell: Cell| square(cell).part(0.2, 0.2, 0.6);
    let sum = |cell: Cell| square(cell).part(0.03, 0.03, 0.4);
    let edge = |cells: [Cell; 2]| {
        let [a, b] = cells.map(square);
        Quad(std::array::from_fn(|corner| a.0[corner].towards(b.0[corner], 0.5))).part(0.35, 0.35, 0.3)
    };
    for &choice in &reading.choices {
        let place = match choice {
            Choice::Digit { cell, .. } => digit(cell),
            Choice::Sum { cell, .. } => sum(cell),
            Choice::Edge { cells, .. } => edge(cells),
        };
        draw(&mut canvas, place, ORANGE);
    }
    let doubts = reading.doubtful.iter().map(digit).chain(reading.doubtful_sums.iter().map(sum));
    doubts.chain(reading.doubtful_edges.iter().copied().map(edge)).for_each(|place| draw(&mut canvas, place, RED));
    canvas
}

fn square(cell: Cell) -> Quad {
    let origin = Point::new(cell.column_index() as f32, cell.row_index() as f32);
    Quad([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|corner| (origin + corner.into()) * PITCH))
}

/// Draws the sides of some cells that face outwards, `inset` cells within them.
fn outline(canvas: &mut Picture, cells: CellSet, inset: f32, colour: [u8; 3]) {
    for cell in cells {
        let (row, column) = (cell.row(), cell.column());
        let corners = square(cell).part(inset, inset, 1.0 - 2.0 * inset).0;
        let beyond = [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)];
        for (side, (row, column)) in beyond.into_iter().enumerate() {
            if Cell::new(row, column).is_none_or(|other| !cells.contains(other)) {
                let (start, end) = (corners[side], corners[(side + 1) % 4]);
                draw(canvas, Quad([start, end, end, start]), colour);
            }
        }
    }
}
