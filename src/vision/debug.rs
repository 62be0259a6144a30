//! A picture of each stage's work.

use super::classify::{CROP_SIDE, Crop};
use super::fit::{GridFit, Lattice};
use super::geometry::{Point, Quad};
use super::propose::Seed;
use super::{Picture, Reading};
use crate::Cell;

pub(super) const RED: [u8; 3] = [230, 30, 30];
pub(super) const GREEN: [u8; 3] = [0, 190, 60];
pub(super) const BLUE: [u8; 3] = [30, 90, 255];
pub(super) const ORANGE: [u8; 3] = [255, 150, 0];
pub(super) const GREY: [u8; 3] = [130, 130, 130];

/// Seeds with neighbours in green, lone ones in orange.
pub(super) fn seeds(picture: &Picture, seeds: &[Seed]) -> Picture {
    let mut canvas = picture.clone();
    for seed in seeds {
        draw(&mut canvas, seed.quad, if seed.neighbours > 0 { GREEN } else { ORANGE });
    }
    canvas
}

/// All that was grown in orange, and the meshes that were read in green.
pub(super) fn lattices(picture: &Picture, grown: &[GridFit], meshes: &[Lattice]) -> Picture {
    let mut canvas = picture.clone();
    grown.iter().flat_map(|fit| fit.ruled.cells()).for_each(|cell| draw(&mut canvas, cell, ORANGE));
    meshes.iter().flat_map(Lattice::cells).for_each(|cell| draw(&mut canvas, cell, GREEN));
    canvas
}

/// The crops of a square grid, exactly as the model saw them.
pub(super) fn crops(crops: &[Crop]) -> Picture {
    let side = crops.len().isqrt();
    Picture::from_fn((side * CROP_SIDE) as u32, (side * CROP_SIDE) as u32, |x, y| {
        let (x, y) = (x as usize, y as usize);
        [crops[y / CROP_SIDE * side + x / CROP_SIDE][y % CROP_SIDE * CROP_SIDE + x % CROP_SIDE]; 3]
    })
}

/// The straightened grid with givens framed in green, entries in blue and pencil marks in grey. A second frame is
/// red for a doubtful cell, or orange for a corrected one.
pub(super) fn verdicts(picture: &Picture, reading: &Reading) -> Picture {
    const PITCH: f32 = 64.0;
    let mut canvas = reading.straightened(picture, 9 * PITCH as u32);
    for cell in Cell::all() {
        let kinds = [
            (reading.puzzle.givens().get(cell).is_some(), GREEN),
            (reading.puzzle.entries().get(cell).is_some(), BLUE),
            (reading.marked.contains(cell), GREY),
        ];
        let corrected = reading.corrected.iter().any(|correction| correction.cell == cell);
        let warnings = [(reading.doubtful.contains(cell), RED), (corrected, ORANGE)];
        let origin = Point::new(cell.column_index() as f32, cell.row_index() as f32) * PITCH;
        for (choices, near) in [(&kinds[..], 4.0), (&warnings[..], 8.0)] {
            let far = PITCH - near;
            let frame = Quad([[near, near], [far, near], [far, far], [near, far]].map(|corner| origin + corner.into()));
            if let Some(&(_, colour)) = choices.iter().find(|choice| choice.0) {
                draw(&mut canvas, frame, colour);
            }
        }
    }
    canvas
}

pub(super) fn draw(canvas: &mut Picture, quad: Quad, colour: [u8; 3]) {
    let extent = canvas.width().max(canvas.height());
    let pen = 1 + extent.min(4000) / 560;
    for (start, side) in quad.0.into_iter().zip(quad.sides()) {
        let dots = (side.length() as u32).clamp(1, 2 * extent);
        for dot in 0..dots {
            let centre = start + side * (dot as f32 / dots as f32);
            for bristle in 0..pen * pen {
                let offset = |index: u32| index as f32 - (pen - 1) as f32 / 2.0;
                canvas.paint(centre + Point::new(offset(bristle % pen), offset(bristle / pen)), colour);
            }
        }
    }
}
