//! The colour and weight of a digit, which the grey, cell-by-cell model cannot compare across a grid.

use std::ops::Range;

use super::crop::{MARGIN, in_cell};
use crate::vision::Picture;
use crate::vision::classify::{CROP_SIDE, Crop};
use crate::vision::geometry::Quad;
use crate::vision::picture::{LUMA, luma};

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

/// The square of a crop that is clear of the cell's lines: its first row and column, its side and its area.
const FIRST: usize = MARGIN + 4;
const SIDE: usize = CROP_SIDE - 2 * FIRST;
const AREA: usize = SIDE * SIDE;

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
        let rows = &crop.as_chunks::<CROP_SIDE>().0[FIRST..];
        let mut shades = [0; AREA];
        shades.as_chunks_mut::<SIDE>().0.iter_mut().zip(rows).for_each(|(inside, row)| {
            inside.copy_from_slice(&row[FIRST..][..SIDE]);
        });
        let paper = median_shade(&shades);
        let offsets = shades.map(|shade| i16::from(shade) - i16::from(paper));
        let flat = offsets.iter().filter(|offset| offset.abs() <= 1).count() > AREA * FLAT_FIFTHS / 5;
        let sign =
            if offsets.iter().map(|&offset| i64::from(i32::from(offset).pow(3))).sum::<i64>() < 0 { -1 } else { 1 };
        let depths = offsets.map(|offset| (sign * offset).max(0));
        let deepest = f32::from(depths.into_iter().fold(1, i16::max));
        let weight = stroke_width(rows, paper, sign);
        let (across, down) = extent(&depths, (STROKE * deepest) as i16);
        let middle = [&across, &down].map(|span| in_cell(FIRST as f32 + (span.start + span.end) as f32 / 2.0));

        // The crop blurs thin strokes, so their shade is taken from the picture itself.
        let colours = colours(picture, cell);
        let hearty = (HEART * deepest) as i16;
        let mut heart: Vec<[u8; 3]> = (0..AREA).filter(|&at| depths[at] > hearty).map(|at| colours[at]).collect();
        let paper = f32::from(paper);
        let heart = if heart.is_empty() {
            [paper, 0.0, 0.0]
        } else {
            let last = (heart.len() - 1) / 3;
            heart.select_nth_unstable_by_key(last, |&colour| -sign * i16::from(luma(colour)));
            let mut sum = ColourSum::default();
            heart[..=last].iter().for_each(|&colour| sum.add(colour, true));
            sum.tones()
        };
        let ink = heart[0];

        // JPEG smears a thin stroke's colour and screens fringe it, but both keep its sum over the neighbourhood.
        let is_near = |span: &Range<usize>, at: usize| (at + BLEED >= span.start) & (at < span.end + BLEED);
        let [mut bare, mut far_and_bare, mut near] = [ColourSum::default(); 3];
        let barely = (1.0 + BARE * deepest) as i16;
        for y in 0..SIDE {
            for x in 0..SIDE {
                let (colour, is_bare) = (colours[y * SIDE + x], offsets[y * SIDE + x].abs() <= barely);
                let is_near = is_near(&across, x) & is_near(&down, y);
                bare.add(colour, is_bare);
                far_and_bare.add(colour, is_bare & !is_near);
                near.add(colour, is_near);
            }
        }
        let (behind, around) = (if far_and_bare.count == 0 { bare } else { far_and_bare }.tones(), near.tones());
        let dilution = ((ink - paper).abs() / (around[0] - behind[0]).abs().max(1.0)).min(MOST_DILUTION);
        let is_thin = weight * cell.size() * (in_cell(1.0) - in_cell(0.0)) < THIN;
        let summed = |tone: usize| behind[tone] + (around[tone] - behind[tone]) * dilution;
        Self {
            ink,
            tint: [1, 2].map(|tone| if is_thin { summed(tone) } else { heart[tone] }),
            paper,
            paper_tint: [behind[1], behind[2]],
            weight,
            strength: weight * deepest / if sign < 0 { paper } else { 255.0 - paper }.max(1.0),
            height: in_cell(down.end as f32) - in_cell(down.start as f32),
            middle,
            flat,
        }
    }
}

/// The upper of the two middle shades, found a bit at a time.
fn median_shade(shades: &[u8; AREA]) -> u8 {
    let darker = |than: u8| shades.iter().map(|&shade| u16::from(shade < than)).sum::<u16>();
    (0..8).rev().fold(0, |median, bit| median | u8::from(usize::from(darker(median | 1 << bit)) <= AREA / 2) << bit)
}

/// A stroke's width is its area over half its outline. `sign` is that of the ink's difference from the `paper`.
fn stroke_width(rows: &[[u8; CROP_SIDE]], paper: u8, sign: i16) -> f32 {
    let depth = |shade: u8| f32::from((sign * (i16::from(shade) - i16::from(paper))).max(0));
    let (mut area, mut outline) = ([0.0; SIDE], [0.0; SIDE]);
    for y in 0..SIDE {
        for x in 0..SIDE {
            let here = depth(rows[y][FIRST + x]);
            let (across, down) = (depth(rows[y][FIRST + x + 1]) - here, depth(rows[y + 1][FIRST + x]) - here);
            area[x] += here;
            outline[x] += (across * across + down * down).sqrt();
        }
    }
    2.0 * area.iter().sum::<f32>() / outline.iter().sum::<f32>().max(1.0)
}

/// The columns and the rows that hold a depth beyond `least`.
fn extent(depths: &[i16; AREA], least: i16) -> (Range<usize>, Range<usize>) {
    let (mut columns, mut rows) = ([0; SIDE], [0; SIDE]);
    for (deepest, row) in rows.iter_mut().zip(depths.as_chunks::<SIDE>().0) {
        *deepest = row.iter().copied().fold(0, i16::max);
        columns.iter_mut().zip(row).for_each(|(deepest, &depth)| *deepest = depth.max(*deepest));
    }
    let span = |deepest: [i16; SIDE]| {
        let is_inked = |&depth: &i16| depth > least;
        deepest.iter().position(is_inked).unwrap_or(0)..deepest.iter().rposition(is_inked).unwrap_or(0) + 1
    };
    (span(columns), span(rows))
}

/// The picture's pixel at each place inside a crop.
fn colours(picture: &Picture, cell: Quad) -> [[u8; 3]; AREA] {
    let mut colours = [[0; 3]; AREA];
    let share = |at: usize| in_cell((FIRST + at) as f32 + 0.5);
    for (y, row) in colours.as_chunks_mut::<SIDE>().0.iter_mut().enumerate() {
        let mut point = cell.at(share(0), share(y));
        let step = cell.at(share(1), share(y)) - point;
        for colour in row {
            (*colour, point) = (picture.colour_at(point), point + step);
        }
    }
    colours
}

/// Adds up red, green and blue side by side in one number.
#[derive(Clone, Copy, Default)]
struct ColourSum {
    packed: u64,
    count: u32,
}

impl ColourSum {
    /// Room for a whole crop of white.
    const BITS: usize = 20;

    fn add(&mut self, [red, green, blue]: [u8; 3], counts: bool) {
        let packed = u64::from(red) | u64::from(green) << Self::BITS | u64::from(blue) << (2 * Self::BITS);
        self.packed += packed * u64::from(counts);
        self.count += u32::from(counts);
    }

    /// The mean shade, then the mean tint.
    fn tones(self) -> [f32; 3] {
        let mean = |channel: usize| {
            ((self.packed >> (channel * Self::BITS)) % (1 << Self::BITS)) as f32 / self.count.max(1) as f32
        };
        let [red, green, blue] = [0, 1, 2].map(mean);
        let shade = [red, green, blue].iter().zip(LUMA).map(|(mean, weight)| mean * f32::from(weight) / 256.0).sum();
        [shade, red - green, blue - (red + green) / 2.0]
    }
}
