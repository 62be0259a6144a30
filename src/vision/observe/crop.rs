//! Cutting cells out for the networks, which learn from crops cut by this same code.

use crate::vision::classify::{CROP_SIDE, Crop};
use crate::vision::geometry::Quad;
use crate::vision::nearest;
use crate::vision::plane::{Pyramid, Ray};

/// The pixels of a crop that lie beyond the cell, on each side.
pub(crate) const MARGIN: usize = 4;
const CELL: f32 = (CROP_SIDE - 2 * MARGIN) as f32;

/// Where a position in the crop lies in the cell, which runs from 0 to 1.
pub(super) fn in_cell(position: f32) -> f32 {
    (position - MARGIN as f32) / CELL
}

pub(super) fn cut(pyramid: &Pyramid, cell: Quad) -> Crop {
    let mut crop = [0; _];
    cut_into::<CROP_SIDE>(pyramid, cell, &mut crop);
    crop
}

/// Fills a crop of `SIDE` pixels a side, which frames the cell in the same way at any size.
pub(crate) fn cut_into<const SIDE: usize>(pyramid: &Pyramid, cell: Quad, crop: &mut [u8]) {
    /// Interpolation alone averages enough until a crop's pixel is this much larger than the plane's.
    const ALIASING: f32 = 1.25;
    let zoom = SIDE as f32 / CROP_SIDE as f32;
    let in_cell = |position: f32| in_cell(position / zoom);
    let plane = pyramid.resolving(cell.size(), zoom * CELL);
    let within_pixel: &[f32] = if cell.size() * plane.scale > ALIASING * zoom * CELL { &[0.25, 0.75] } else { &[0.5] };
    let mut rays = Vec::with_capacity(SIDE * within_pixel.len().pow(2));
    for y in 0..SIDE {
        for down in within_pixel {
            let v = in_cell(y as f32 + down);
            let (left, right) = (cell.at(0.0, v), cell.at(1.0, v));
            let step = (right - left) * (zoom * CELL).recip();
            rays.extend(within_pixel.iter().map(|&across| Ray { start: left.towards(right, in_cell(across)), step }));
        }
    }
    let mut shades = vec![0.0; rays.len() * SIDE];
    plane.sample(&rays, &mut shades);
    let samples = within_pixel.len().pow(2);
    for (row, shades) in crop.as_chunks_mut::<SIDE>().0.iter_mut().zip(shades.as_chunks::<SIDE>().0.chunks(samples)) {
        let mut sums = [0.0; SIDE];
        for shades in shades {
            sums.iter_mut().zip(shades).for_each(|(sum, shade)| *sum += shade);
        }
        let share = 1.0 / samples as f32;
        row.iter_mut().zip(sums).for_each(|(pixel, sum)| *pixel = nearest(sum * share) as u8);
    }
}

/// The darkest and the lightest shade in the middle of a cell, where a digit would be.
pub(crate) fn shades_in_middle(pyramid: &Pyramid, cell: Quad) -> [u8; 2] {
    const SIDE: usize = 10;
    let mut shades = [0; SIDE * SIDE];
    cut_into::<SIDE>(pyramid, cell.part(0.3, 0.3, 0.4), &mut shades);
    shades.iter().fold([u8::MAX, 1], |[low, high], &shade| [low.min(shade), high.max(shade)])
}

/// The crop of the same cell, in a lattice that is [turned](crate::vision::fit::Lattice::turned) by one quarter.
pub(super) fn turned(crop: &Crop) -> Crop {
    let mut turned = [0; _];
    for (x, row) in crop.as_chunks::<CROP_SIDE>().0.iter().enumerate() {
        for (y, &pixel) in row.iter().rev().enumerate() {
            turned[y * CROP_SIDE + x] = pixel;
        }
    }
    turned
}
