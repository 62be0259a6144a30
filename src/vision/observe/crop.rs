//! Cutting cells out for the networks, which learn from crops cut by this same code.

use crate::vision::classify::{CROP_SIDE, Crop};
use crate::vision::geometry::Quad;
use crate::vision::plane::Pyramid;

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
    let share = 1.0 / within_pixel.len().pow(2) as f32;
    for (y, row) in crop.chunks_exact_mut(SIDE).enumerate() {
        let mut sums = [0.0; SIDE];
        for down in within_pixel {
            let v = in_cell(y as f32 + down);
            let (left, right) = (cell.at(0.0, v), cell.at(1.0, v));
            for across in within_pixel {
                let mut shades = [0.0; SIDE];
                plane.sample(|x| left.towards(right, in_cell(x + across)), &mut shades);
                sums.iter_mut().zip(shades).for_each(|(sum, shade)| *sum += shade);
            }
        }
        row.iter_mut().zip(sums).for_each(|(pixel, sum)| *pixel = (sum * share + 0.5) as u8);
    }
}
