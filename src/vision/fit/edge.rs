//! How much a stretch of the picture looks like one side of a cell.
//!
//! A ruled line differs from its two flanks in the same direction all along its length, however faint it is.
//! Text, digits and grain differ more, but not steadily. So contrast is squashed to little more than its sign,
//! and then averaged along the side.

use crate::vision::geometry::Point;
use crate::vision::plane::Plane;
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
const OFFSETS: usize = 2 * LONGEST_REACH + 1;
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

/// The contrast found in a band around the expected place of a side.
pub(super) struct Edge {
    /// Towards 1 on a line of the expected polarity, towards -1 on the opposite.
    ridges: [[f32; OFFSETS]; PIECES],
    /// Towards 1 or -1 where one shade meets another.
    steps: [[f32; OFFSETS]; PIECES],
    pieces_in_view: usize,
}

impl Edge {
    /// Looks `reach` notches to either side of the segment `ends`. `across` spans one cell, at each end.
    pub fn measure(canvas: Canvas, ends: [Point; 2], across: [Point; 2], reach: usize) -> Self {
        let Canvas { plane, polarity } = canvas;
        let sign = if polarity == Polarity::Dark { 1.0 } else { -1.0 };
        let mut edge = Self { ridges: [[0.0; OFFSETS]; PIECES], steps: [[0.0; OFFSETS]; PIECES], pieces_in_view: 0 };
        let half_piece = (ends[1] - ends[0]) * ((1.0 - 2.0 * END) / PIECES as f32 / 2.0);
        let length = 2 * (reach + FLANK) + 1;
        for piece in 0..PIECES {
            let middle = ends[0].towards(ends[1], along(piece));
            let notch = across[0].towards(across[1], along(piece)) * NOTCH;
            edge.pieces_in_view += usize::from(plane.shows(middle));
            let place = |index: f32| middle + notch * (index - (reach + FLANK) as f32);
            let [mut profile, other] = [-0.5, 0.5].map(|side| {
                let mut shades = [0.0; OFFSETS + 2 * FLANK];
                plane.sample(|index| place(index) + half_piece * side, &mut shades[..length]);
                shades
            });
            profile.iter_mut().zip(other).for_each(|(shade, other)| *shade = sign * (*shade + other) / 2.0);
            for (offset, shades) in profile[..length].windows(2 * FLANK + 1).enumerate() {
                if plane.shows(place((offset + FLANK) as f32)) {
                    (edge.ridges[piece][offset], edge.steps[piece][offset]) = contrast(shades);
                }
            }
        }
        edge
    }

    /// The contrasts along a side between two offsets, each counted from the start of the band.
    fn contrasts(&self, from: usize, to: usize) -> [[f32; PIECES]; 2] {
        let offset =
            |piece: usize| (from * (2 * PIECES - 1 - 2 * piece) + to * (2 * piece + 1) + PIECES) / (2 * PIECES);
        [&self.ridges, &self.steps].map(|table| std::array::from_fn(|piece| table[piece][offset(piece)]))
    }

    /// From 0 to 1: how much contrast a side has. This says where the side is, if there is one.
    pub fn strength(&self, from: usize, to: usize) -> f32 {
        let [ridge, step] = self.contrasts(from, to).map(|pieces| pieces.iter().sum::<f32>() / self.pieces_judged());
        ridge.max(-ridge * OPPOSITE_WEIGHT).max(step.abs() * STEP_WEIGHT)
    }

    /// From 0 to 1: the strength less its unsteadiness. This says whether there is a side, as the strongest of many
    /// paths through text is fairly strong too.
    pub fn evidence(&self, from: usize, to: usize) -> f32 {
        /// Nearly a standard deviation, which leaves nothing of a contrast that shows in only half the pieces.
        const UNSTEADINESS_COST: f32 = 0.9;
        let [ridge, step] = self.contrasts(from, to).map(|pieces| {
            let mean = pieces.iter().sum::<f32>() / self.pieces_judged();
            let variance = pieces.iter().map(|piece| piece * piece).sum::<f32>() / self.pieces_judged() - mean * mean;
            (mean.abs() - UNSTEADINESS_COST * variance.max(0.0).sqrt()).clamp(0.0, 1.0).copysign(mean)
        });
        ridge.max(-ridge * OPPOSITE_WEIGHT).max(step.abs() * STEP_WEIGHT)
    }

    fn pieces_judged(&self) -> f32 {
        self.pieces_in_view.max(PIECES / 2) as f32
    }
}

/// How far along the side the middle of a piece is.
fn along(piece: usize) -> f32 {
    END + (1.0 - 2.0 * END) * (piece as f32 + 0.5) / PIECES as f32
}

/// The squashed ridge and step at the middle of a profile.
fn contrast(shades: &[f32]) -> (f32, f32) {
    /// A difference counts half when it is as large as a sensor's noise: this many shades, and this share of the light.
    const NOISE: f32 = 2.0;
    const NOISE_OF_LIGHT: f32 = 0.012;
    let centre = shades[FLANK];
    let (before, after) = ([shades[0], shades[1]], [shades[2 * FLANK], shades[2 * FLANK - 1]]);
    let dip = before[0].max(before[1]).min(after[0].max(after[1])) - centre;
    let bump = centre - before[0].min(before[1]).max(after[0].min(after[1]));
    let faint = NOISE + NOISE_OF_LIGHT * centre.abs();
    let squash = |difference: f32, half_way: f32| difference / (difference.abs() + half_way);
    (squash(dip.max(0.0) - bump.max(0.0), faint), squash(shades[FLANK + 1] - shades[FLANK - 1], 2.0 * faint))
}
