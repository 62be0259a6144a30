//! How much a stretch of the picture looks like one side of a cell.
//!
//! A ruled line differs from its two flanks in the same direction all along its length, however faint it is.
//! Text, digits and grain differ more, but not steadily. So contrast is squashed to little more than its sign,
//! and then averaged along the side.

use fearless_simd::{Level, dispatch, f32x16, prelude::*};

use crate::vision::geometry::Point;
use crate::vision::plane::{Plane, Ray};
use crate::vision::propose::Polarity;

/// Offsets across a line are counted in this fraction of a cell.
pub(super) const NOTCH: f32 = 0.05;
/// The furthest a line is looked for, in notches either way.
pub(super) const LONGEST_REACH: usize = 7;
/// A side is judged in this many pieces.
const PIECES: usize = 8;
/// The share of a side left out at each end, where other lines cross.
const END: f32 = 0.08;
/// A line is compared with what lies this many notches away, and one less.
const FLANK: usize = 3;
/// The offsets within reach, and one more to fill a vector.
pub(super) const OFFSETS: usize = 2 * LONGEST_REACH + 2;
/// The furthest that one end of a side is ever taken to lie from the other, in notches across it.
pub(super) const STEEPEST: usize = LONGEST_REACH + 1;
/// Some themes mix dark and light lines, but the gap between two dark strokes is a light line too.
const OPPOSITE_WEIGHT: f32 = 0.6;
/// Shaded cells may have no lines, but shadows have edges too.
const STEP_WEIGHT: f32 = 0.5;

/// What to look for lines in.
#[derive(Clone, Copy)]
pub(super) struct Canvas<'a> {
    pub plane: &'a Plane,
    pub polarity: Polarity,
}

/// For each piece, a value at each offset, with room on both sides for a slanting path to run out of the band.
type Table = [[f32; STEEPEST + OFFSETS + STEEPEST]; PIECES];

/// The contrast found in a band around the expected place of a side.
pub(super) struct Edge {
    /// Towards 1 on a line of the expected polarity, towards -1 on the opposite.
    ridges: Table,
    /// Towards 1 or -1 where one shade meets another.
    steps: Table,
    pieces_in_view: usize,
}

impl Edge {
    /// Looks `reach` notches to either side of the segment `ends`. `across` spans one cell, at each end.
    pub fn measure(canvas: Canvas, ends: [Point; 2], across: [Point; 2], reach: usize) -> Self {
        let Canvas { plane, polarity } = canvas;
        let sign = if polarity == Polarity::Dark { 1.0 } else { -1.0 };
        let mut edge = Self { ridges: [[0.0; _]; _], steps: [[0.0; _]; _], pieces_in_view: 0 };
        let quarter_piece = (ends[1] - ends[0]) * ((1.0 - 2.0 * END) / PIECES as f32 / 4.0);
        let (mut middles, mut rays) = ([Ray::default(); PIECES], [[Ray::default(); 2]; PIECES]);
        for piece in 0..PIECES {
            let middle = ends[0].towards(ends[1], along(piece));
            let step = across[0].towards(across[1], along(piece)) * NOTCH;
            edge.pieces_in_view += usize::from(plane.shows(middle));
            let start = middle - step * (reach + FLANK) as f32;
            middles[piece] = Ray { start, step };
            rays[piece] = [Ray { start: start - quarter_piece, step }, Ray { start: start + quarter_piece, step }];
        }
        let length = 2 * (reach + FLANK) + 1;
        let mut shades = [0.0; 2 * PIECES * (OFFSETS + 2 * FLANK)];
        plane.sample(rays.as_flattened(), &mut shades[..2 * PIECES * length]);
        dispatch!(Level::new(), simd => {
            let nothing = f32x16::splat(simd, 0.0);
            for piece in 0..PIECES {
                let mut profile = [nothing; 2 * FLANK + 1];
                for (shift, shade) in profile.iter_mut().enumerate() {
                    let first = &shades[2 * piece * length + shift..];
                    let sum = f32x16::from_slice(simd, &first[..OFFSETS]) + f32x16::from_slice(simd, &first[length..][..OFFSETS]);
                    *shade = sum * (sign / 2.0);
                }
                let [xs, ys] = middles[piece].points(simd, FLANK);
                let [right, bottom] = [plane.width as f32 / plane.scale, plane.height as f32 / plane.scale];
                let in_view = xs.min(ys).simd_ge(0.0) & xs.simd_le(right) & ys.simd_le(bottom);
                let (ridge, step) = contrast(&profile);
                in_view.select(ridge, nothing).store_slice(&mut edge.ridges[piece][STEEPEST..][..OFFSETS]);
                in_view.select(step, nothing).store_slice(&mut edge.steps[piece][STEEPEST..][..OFFSETS]);
            }
        });
        edge
    }

    /// From 0 to 1: how much contrast a side has that starts at each offset, counted from the start of the band, and ends
    /// `slant` further on. This says where the side is, if there is one.
    pub fn strengths(&self, slant: isize) -> [f32; OFFSETS] {
        let (mut ridges, mut steps) = ([0.0; OFFSETS], [0.0; OFFSETS]);
        for piece in 0..PIECES {
            let first = drift(piece, slant);
            ridges.iter_mut().zip(&self.ridges[piece][first..][..OFFSETS]).for_each(|(sum, ridge)| *sum += ridge);
            steps.iter_mut().zip(&self.steps[piece][first..][..OFFSETS]).for_each(|(sum, step)| *sum += step);
        }
        let share = self.pieces_judged().recip();
        ridges.iter_mut().zip(steps).for_each(|(ridge, step)| *ridge = plainest(*ridge, step) * share);
        ridges
    }

    /// From 0 to 1: the strength less its unsteadiness. This says whether there is a side, as the strongest of many
    /// paths through text is fairly strong too.
    pub fn evidence(&self, from: usize, to: usize) -> f32 {
        /// Nearly a standard deviation, which leaves nothing of a contrast that shows in only half the pieces.
        const UNSTEADINESS_COST: f32 = 0.9;
        let steady = |table: &Table| {
            let (mut sum, mut squares) = (0.0, 0.0);
            for (piece, contrasts) in table.iter().enumerate() {
                let contrast = contrasts[from + drift(piece, to as isize - from as isize)];
                (sum, squares) = (sum + contrast, squares + contrast * contrast);
            }
            let mean = sum / self.pieces_judged();
            let variance = squares / self.pieces_judged() - mean * mean;
            (mean.abs() - UNSTEADINESS_COST * variance.max(0.0).sqrt()).clamp(0.0, 1.0).copysign(mean)
        };
        plainest(steady(&self.ridges), steady(&self.steps))
    }

    fn pieces_judged(&self) -> f32 {
        self.pieces_in_view.max(PIECES / 2) as f32
    }
}

/// Where in a [`Table`] a side that starts at offset zero passes through a piece.
fn drift(piece: usize, slant: isize) -> usize {
    ((2 * PIECES * STEEPEST + PIECES).wrapping_add_signed(slant * (2 * piece + 1) as isize)) / (2 * PIECES)
}

fn plainest(ridge: f32, step: f32) -> f32 {
    ridge.max(-ridge * OPPOSITE_WEIGHT).max(step.abs() * STEP_WEIGHT)
}

/// How far along the side the middle of a piece is.
fn along(piece: usize) -> f32 {
    END + (1.0 - 2.0 * END) * (piece as f32 + 0.5) / PIECES as f32
}

/// The squashed ridge and step at the middle of a profile.
#[inline(always)]
fn contrast<S: Simd>(shades: &[f32x16<S>; 2 * FLANK + 1]) -> (f32x16<S>, f32x16<S>) {
    /// A difference counts half when it is as large as a sensor's noise: this many shades, and this share of the light.
    const NOISE: f32 = 2.0;
    const NOISE_OF_LIGHT: f32 = 0.012;
    let centre = shades[FLANK];
    let (before, after) = ([shades[0], shades[1]], [shades[2 * FLANK], shades[2 * FLANK - 1]]);
    let dip = before[0].max(before[1]).min(after[0].max(after[1])) - centre;
    let bump = centre - before[0].min(before[1]).max(after[0].min(after[1]));
    let faint = centre.abs() * NOISE_OF_LIGHT + NOISE;
    let (ridge, step) = (dip.max(0.0) - bump.max(0.0), shades[FLANK + 1] - shades[FLANK - 1]);
    (ridge / (ridge.abs() + faint), step / (step.abs() + faint * 2.0))
}
