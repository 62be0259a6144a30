//! A crop as strokes on paper, and the places where something else is in the way.

use super::InkStyle;
use super::crop::in_cell;
use crate::vision::Picture;
use crate::vision::classify::{CROP_SIDE, Crop};
use crate::vision::geometry::Quad;
use crate::vision::picture::luma;

const AREA: usize = CROP_SIDE * CROP_SIDE;

/// A value for each pixel of a crop.
pub(super) type Map = [i16; AREA];

/// A stroke of pure black, in a map of ink.
const BLACK: f32 = 128.0;

const WHITE: f32 = 255.0;
/// Through glare that leaves less than this share of the page's own light, strokes drown in the noise.
const THINNEST_VIEW: f32 = 0.08;

/// What is thin and dark in a crop, and what lies behind it.
pub(super) struct Strokes {
    /// The share of the light that the strokes take away, slightly blurred so that half a pixel matters little.
    pub ink: Map,
    behind: Crop,
    /// The lightest shade behind which strokes would still show, under glare.
    veil: Option<f32>,
}

impl Strokes {
    /// `reach` is at least half the width of a stroke, in pixels.
    pub fn of(crop: &Crop, reach: usize) -> Self {
        let behind = behind(crop, reach);
        let mut ink = [0; AREA];
        for ((ink, &shade), &behind) in ink.iter_mut().zip(crop).zip(&behind) {
            *ink = crate::vision::nearest(BLACK * f32::from(behind.saturating_sub(shade)) / f32::from(behind.max(1)))
                as i16;
        }
        let sums = spread(&ink, 1, i16::wrapping_add);
        ink.iter_mut().zip(sums).for_each(|(ink, sum)| *ink = sum / 9);
        Self { ink, behind, veil: None }
    }

    /// The same for a crop under glare, with the crop that [`unveiled`] made of it.
    pub fn under_glare(crop: &Crop, unveiled: &Crop, paper: f32, reach: usize) -> Self {
        let veil = Some(WHITE - THINNEST_VIEW * (WHITE - paper));
        Self { behind: behind(crop, reach), veil, ..Self::of(unveiled, reach) }
    }

    /// All bits where the crop shows the `paper` or strokes on it. None beyond the frame, or on anything else.
    pub fn in_sight(&self, picture: &Picture, cell: Quad, paper: &InkStyle) -> Map {
        /// Light varies less than this from one cell to those around it, also beside what lies on the page.
        const SHADES: [f32; 2] = [0.6, 1.12];
        /// As a share of the light. Coloured print strays less from its paper's tint.
        const OTHER_HUE: f32 = 0.3;
        /// The blurred rim of what is in the way, in pixels.
        const RIM: usize = 1;
        let frame = [picture.width(), picture.height()].map(|length| 0.0..length as f32);
        let shades = SHADES[0] * paper.paper..self.veil.unwrap_or(SHADES[1] * paper.paper);
        let mut in_sight = [0; AREA];
        for (index, in_sight) in in_sight.iter_mut().enumerate() {
            let [u, v] = [index % CROP_SIDE, index / CROP_SIDE].map(|at| in_cell(at as f32 + 0.5));
            let point = cell.at(u, v);
            let colour = picture.colour_at(point);
            let [red, green, blue] = colour.map(f32::from);
            let light = f32::from(luma(colour)) / paper.paper.max(1.0);
            let tint =
                [red - green - light * paper.paper_tint[0], blue - red.midpoint(green) - light * paper.paper_tint[1]];
            let is_paper = shades.contains(&f32::from(self.behind[index]))
                && tint[0] * tint[0] + tint[1] * tint[1] < (OTHER_HUE * paper.paper).powi(2);
            *in_sight = -i16::from(is_paper && frame[0].contains(&point.x) && frame[1].contains(&point.y));
        }
        spread(&in_sight, RIM, |a, b| a & b)
    }
}

/// A crop without the glare that lies on it, if any does. Glare mixes white into paper and ink alike, so how far the
/// paper has gone towards white says how much of the ink's depth is lost.
pub(super) fn unveiled(crop: &Crop, paper: f32) -> Option<Crop> {
    /// Lighter than a white label, unless the whole page is nearly as light.
    const BURNT_OUT: u8 = 246;
    const LIGHTEST_PAPER: f32 = 225.0;
    /// Half the width of bold strokes.
    const REACH: usize = 3;
    (paper < LIGHTEST_PAPER && crop.iter().any(|&shade| shade >= BURNT_OUT)).then(|| {
        let behind = behind(crop, REACH);
        std::array::from_fn(|index| {
            let (shade, behind) = (f32::from(crop[index]), f32::from(behind[index]));
            let view = ((WHITE - behind) / (WHITE - paper)).clamp(THINNEST_VIEW, 1.0);
            (behind.min(paper) - (behind - shade) / view) as u8
        })
    })
}

/// The crop with its strokes filled in from the lighter pixels on either side.
fn behind(crop: &Crop, reach: usize) -> Crop {
    spread(&spread(crop, reach, u8::max), reach, u8::min)
}

/// Whether a part of the cell's middle is darker than `shade`, and wider than any stroke.
pub(super) fn has_blot(crop: &Crop, shade: u8) -> bool {
    /// Half the width of the boldest strokes, where they join.
    const REACH: usize = 3;
    const MIDDLE: std::ops::Range<usize> = 11..CROP_SIDE - 11;
    /// One square of that width.
    const LEAST_PIXELS: usize = (2 * REACH + 1).pow(2);
    let is_blotted = |crop: &Crop| {
        let rows = crop.as_chunks::<CROP_SIDE>().0[MIDDLE].iter();
        rows.map(|row| row[MIDDLE].iter().filter(|&&pixel| pixel < shade).count()).sum::<usize>() >= LEAST_PIXELS
    };
    is_blotted(crop) && is_blotted(&behind(crop, REACH))
}

/// Combines the values within `reach` of each pixel. Rows run on into each other, which only touches a crop's margins.
fn spread<T: Copy>(values: &[T; AREA], reach: usize, combine: impl Fn(T, T) -> T) -> [T; AREA] {
    [1, CROP_SIDE].iter().fold(*values, |values, stride| {
        let mut spread = values;
        for shift in (1..=reach).map(|pixels| pixels * stride) {
            spread.iter_mut().zip(&values[shift..]).for_each(|(ours, &theirs)| *ours = combine(*ours, theirs));
            spread[shift..].iter_mut().zip(&values).for_each(|(ours, &theirs)| *ours = combine(*ours, theirs));
        }
        spread
    })
}
