//! The colour and weight of a digit, which the grey, cell-by-cell model cannot compare across a grid.

use super::crop::{MARGIN, in_cell};
use crate::vision::Picture;
use crate::vision::classify::{CROP_SIDE, Crop};
use crate::vision::geometry::Quad;
use crate::vision::picture::luma;

/// How the content of a cell is drawn. Shades run from 0 to 255.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct InkStyle {
    /// The shade at the heart of the strokes.
    pub ink: f32,
    /// The ink's red less its green, and its blue less the mean of those two.
    pub tint: [f32; 2],
    /// The shade behind the strokes.
    pub paper: f32,
    /// The tint behind the strokes.
    pub paper_tint: [f32; 2],
    /// The strokes' width, in pixels of the crop.
    pub weight: f32,
    /// The width that the strokes would have in pure black or white. Blur leaves it much the same.
    pub strength: f32,
    /// The height of all strokes together, in cells.
    pub height: f32,
    /// The middle of all strokes together, in the cell, which runs from 0 to 1.
    pub middle: [f32; 2],
    /// Whether the background is one flat shade, as on a screenshot.
    pub flat: bool,
}

/// The pixels of a crop that are clear of the cell's lines.
const INSIDE: std::ops::Range<usize> = MARGIN + 4..CROP_SIDE - MARGIN - 4;

/// More than two fifths of a flat cell are within a shade of its median, whatever digit it holds.
const FLAT_FIFTHS: usize = 2;
/// A pixel belongs to a stroke from a little under half of the deepest ink, and to its heart from this share.
const STROKE: f32 = 0.45;
const HEART: f32 = 0.6;
/// A pixel with less than this share of the deepest ink is bare paper.
const BARE: f32 = 0.03;
/// The colour of a stroke bleeds this many pixels of the crop.
const BLEED: usize = 2;
/// JPEG keeps colour at half size, so a stroke narrower than this, in pixels of the picture, has lost its own.
const THIN: f32 = 4.0;
/// Undoing more dilution than this would only magnify noise.
const MOST_DILUTION: f32 = 16.0;

impl InkStyle {
    pub fn contrast(&self) -> f32 {
        (self.ink - self.paper).abs()
    }

    pub(super) fn measure(picture: &Picture, cell: Quad, crop: &Crop) -> Self {
        let places = || INSIDE.flat_map(|y| INSIDE.map(move |x| (x, y)));
        let shade = |(x, y): (usize, usize)| f32::from(crop[y * CROP_SIDE + x]);
        let mut shades: Vec<u8> = places().map(|(x, y)| crop[y * CROP_SIDE + x]).collect();
        let middle = shades.len() / 2;
        let paper = f32::from(*shades.select_nth_unstable(middle).1);
        let flat = shades.iter().filter(|&&shade| (f32::from(shade) - paper).abs() <= 1.0).count()
            > shades.len() * FLAT_FIFTHS / 5;
        let sign = places().map(|place| (shade(place) - paper).powi(3)).sum::<f32>().signum();
        let depth = |place| (sign * (shade(place) - paper)).max(0.0);
        let deepest = places().map(depth).fold(1.0, f32::max);

        // A stroke's width is its area over half its outline.
        let slope =
            |(x, y): (usize, usize)| (depth((x + 1, y)) - depth((x, y))).hypot(depth((x, y + 1)) - depth((x, y)));
        let weight = 2.0 * places().map(depth).sum::<f32>() / places().map(slope).sum::<f32>().max(1.0);
        let strokes = || places().filter(|&place| depth(place) > STROKE * deepest);
        let span = |along: fn((usize, usize)) -> usize| {
            strokes().map(along).min().unwrap_or(0)..strokes().map(along).max().unwrap_or(0) + 1
        };
        let (across, down) = (span(|place| place.0), span(|place| place.1));
        let middle = [&across, &down].map(|span| in_cell((span.start + span.end) as f32 / 2.0));

        // The crop blurs thin strokes, so their shade is taken from the picture itself.
        let colour =
            |(x, y): (usize, usize)| picture.colour_at(cell.at(in_cell(x as f32 + 0.5), in_cell(y as f32 + 0.5)));
        let mut heart: Vec<[u8; 3]> = places().filter(|&place| depth(place) > HEART * deepest).map(colour).collect();
        heart.sort_by_key(|&colour| -(sign as i32) * i32::from(luma(colour)));
        heart.truncate(heart.len().div_ceil(3));
        let heart = if heart.is_empty() { [paper, 0.0, 0.0] } else { mean_tones(heart.into_iter()) };
        let ink = heart[0];

        // JPEG smears a thin stroke's colour and screens fringe it, but both keep its sum over the neighbourhood.
        let is_near = |&(x, y): &(usize, usize)| {
            x + BLEED >= across.start && x < across.end + BLEED && y + BLEED >= down.start && y < down.end + BLEED
        };
        let bare = || places().filter(|&place| (shade(place) - paper).abs() <= 1.0 + BARE * deepest);
        let is_crowded = bare().all(|place| is_near(&place));
        let behind = mean_tones(bare().filter(|place| is_crowded || !is_near(place)).map(colour));
        let around = mean_tones(places().filter(is_near).map(colour));
        let dilution = ((ink - paper).abs() / (around[0] - behind[0]).abs().max(1.0)).min(MOST_DILUTION);
        let is_thin = weight * cell.size() * (in_cell(1.0) - in_cell(0.0)) < THIN;
        let summed = |tone: usize| behind[tone] + (around[tone] - behind[tone]) * dilution;
        Self {
            ink,
            tint: [1, 2].map(|tone| if is_thin { summed(tone) } else { heart[tone] }),
            paper,
            paper_tint: [behind[1], behind[2]],
            weight,
            strength: weight * deepest / if sign < 0.0 { paper } else { 255.0 - paper }.max(1.0),
            height: in_cell(down.end as f32) - in_cell(down.start as f32),
            middle,
            flat,
        }
    }
}

/// The mean shade of some colours, then their mean tint.
fn mean_tones(colours: impl Iterator<Item = [u8; 3]>) -> [f32; 3] {
    let (mut sums, mut count) = ([0.0; 4], 0f32);
    for colour @ [red, green, blue] in colours {
        sums.iter_mut().zip([luma(colour), red, green, blue]).for_each(|(sum, shade)| *sum += f32::from(shade));
        count += 1.0;
    }
    let [shade, red, green, blue] = sums.map(|sum| sum / count.max(1.0));
    [shade, red - green, blue - (red + green) / 2.0]
}
