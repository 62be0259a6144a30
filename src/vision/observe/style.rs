//! The colour and weight of a digit, which the grey, cell-by-cell model cannot compare across a grid.

use super::crop::{MARGIN, in_cell};
use crate::vision::Picture;
use crate::vision::classify::{CROP_SIDE, Crop};
use crate::vision::geometry::Quad;
use crate::vision::picture::luma;

/// How the content of a cell is drawn. Shades run from 0 to 255.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Style {
    /// The shade at the heart of the strokes.
    pub ink: f32,
    /// The ink's red less its green, and its blue less the mean of those two.
    pub tint: [f32; 2],
    /// The shade behind the strokes.
    pub paper: f32,
    /// The strokes' width, in pixels of the crop.
    pub weight: f32,
    /// The height of all strokes together, in cells.
    pub height: f32,
    /// The middle of all strokes together, in the cell, which runs from 0 to 1.
    pub middle: [f32; 2],
    /// Whether the background is one flat shade, as on a screenshot.
    pub flat: bool,
}

/// The pixels of a crop that are clear of the cell's lines.
const INSIDE: std::ops::Range<usize> = MARGIN + 4..CROP_SIDE - MARGIN - 4;

impl Style {
    pub fn contrast(&self) -> f32 {
        (self.ink - self.paper).abs()
    }

    pub(super) fn measure(picture: &Picture, cell: Quad, crop: &Crop) -> Self {
        let places = || INSIDE.flat_map(|y| INSIDE.map(move |x| (x, y)));
        let shade = |(x, y): (usize, usize)| f32::from(crop[y * CROP_SIDE + x]);
        let mut shades: Vec<u8> = places().map(|(x, y)| crop[y * CROP_SIDE + x]).collect();
        let middle = shades.len() / 2;
        let paper = f32::from(*shades.select_nth_unstable(middle).1);
        let flat =
            shades.iter().filter(|&&shade| (f32::from(shade) - paper).abs() <= 1.0).count() > shades.len() * 2 / 5;
        let sign = places().map(|place| (shade(place) - paper).powi(3)).sum::<f32>().signum();
        let depth = |place| (sign * (shade(place) - paper)).max(0.0);
        let deepest = places().map(depth).fold(1.0, f32::max);

        // The crop blurs thin strokes, so their colour is taken from the picture itself.
        let colour =
            |(x, y): (usize, usize)| picture.colour_at(cell.at(in_cell(x as f32 + 0.5), in_cell(y as f32 + 0.5)));
        let mut heart: Vec<[u8; 3]> = places().filter(|&place| depth(place) > 0.6 * deepest).map(colour).collect();
        heart.sort_by_key(|&colour| -(sign as i32) * i32::from(luma(colour)));
        heart.truncate(heart.len().div_ceil(3));
        let mean = |of: &dyn Fn([u8; 3]) -> u8| {
            heart.iter().map(|&colour| f32::from(of(colour))).sum::<f32>() / heart.len().max(1) as f32
        };
        let [red, green, blue] = [0, 1, 2].map(|channel| mean(&|colour| colour[channel]));
        let ink = if heart.is_empty() { paper } else { mean(&luma) };

        // A stroke's width is its area over half its outline.
        let slope =
            |(x, y): (usize, usize)| (depth((x + 1, y)) - depth((x, y))).hypot(depth((x, y + 1)) - depth((x, y)));
        let weight = 2.0 * places().map(depth).sum::<f32>() / places().map(slope).sum::<f32>().max(1.0);
        let strokes = || places().filter(|&place| depth(place) > 0.45 * deepest);
        let span = |along: fn((usize, usize)) -> usize| {
            let (first, last) = (strokes().map(along).min().unwrap_or(0), strokes().map(along).max().unwrap_or(0));
            (first as f32, last as f32 + 1.0)
        };
        let ((left, right), (top, bottom)) = (span(|place| place.0), span(|place| place.1));
        Self {
            ink,
            tint: [red - green, blue - (red + green) / 2.0],
            paper,
            weight,
            height: in_cell(bottom) - in_cell(top),
            middle: [in_cell((left + right) / 2.0), in_cell((top + bottom) / 2.0)],
            flat,
        }
    }
}
