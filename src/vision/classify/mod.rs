//! What a cell holds, according to the digit network. `training/` makes it; `docs/model.md` describes it.

mod layer;
mod normalise;
mod weights;

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch, prelude::*};

use layer::Layer;

/// The side of a crop in pixels: 32 for the cell, and an eighth of a cell more on each side.
pub(crate) const CROP_SIDE: usize = 40;

/// A cell and its surroundings in grey, row by row, as dark or light as in the picture.
pub(crate) type Crop = [u8; CROP_SIDE * CROP_SIDE];

/// Three sets of calibrated probabilities, each of which sums to one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CellScores {
    /// Index 0 is "no full-size digit". Meaningful only for an upright crop.
    pub(crate) digit: [f32; 10],
    /// Meaningful however the crop is turned.
    pub(crate) kind: KindScores,
    /// By how many clockwise quarter turns the digit appears turned. Flat where there is no digit.
    pub(crate) turn: [f32; 4],
}

/// How likely each sort of content is. A digit with pencil marks beside it counts as that digit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct KindScores {
    /// Nothing, an erased digit, show-through, or a zero or dot that stands for a blank.
    pub(crate) blank: f32,
    /// A digit in type, which on a screen includes the player's.
    pub(crate) printed: f32,
    /// A digit in pen or pencil.
    pub(crate) written: f32,
    /// Pencil marks alone, written or printed.
    pub(crate) marks: f32,
    /// What no Sudoku holds: a letter, a picture, a black square, text, a two-digit number.
    pub(crate) foreign: f32,
}

/// The logits of the digit, the kind and the turn, end to end.
const OUTPUTS: usize = 10 + 5 + 4;

static NETWORK: LazyLock<Vec<Layer>> =
    LazyLock::new(|| weights::parse(include_bytes!("digits.weights")).expect("a test reads the embedded weights"));

/// Scores each crop on its own: the others in the slice make no difference to it.
pub(crate) fn classify(crops: &[Crop]) -> Vec<CellScores> {
    classify_with(Level::new(), crops)
}

fn classify_with(level: Level, crops: &[Crop]) -> Vec<CellScores> {
    dispatch!(level, simd => classify_in_registers(simd, crops))
}

/// Takes as many crops at a time as keep all their running sums in registers.
#[inline(always)]
fn classify_in_registers<S: Simd>(simd: S, crops: &[Crop]) -> Vec<CellScores> {
    if S::f32s::LEN >= 8 { classify_batches::<S, 6>(simd, crops) } else { classify_batches::<S, 2>(simd, crops) }
}

#[inline(always)]
fn classify_batches<S: Simd, const BATCH: usize>(simd: S, crops: &[Crop]) -> Vec<CellScores> {
    let mut scores = Vec::with_capacity(crops.len());
    let (mut input, mut output) = (Vec::new(), Vec::new());
    for batch in crops.chunks(BATCH) {
        input.resize(CROP_SIDE * CROP_SIDE, [0.0; BATCH]);
        for (slot, crop) in batch.iter().enumerate() {
            for (pixel, value) in input.iter_mut().zip(normalise::normalise(crop)) {
                pixel[slot] = value;
            }
        }
        for layer in NETWORK.iter() {
            layer.apply(simd, &input, &mut output);
            std::mem::swap(&mut input, &mut output);
        }
        scores.extend((0..batch.len()).map(|slot| CellScores::from_logits(std::array::from_fn(|i| input[i][slot]))));
    }
    scores
}

impl CellScores {
    fn from_logits(logits: [f32; OUTPUTS]) -> Self {
        let [blank, printed, written, marks, foreign] = softmax(&logits[10..]);
        let kind = KindScores { blank, printed, written, marks, foreign };
        Self { digit: softmax(&logits), kind, turn: softmax(&logits[15..]) }
    }
}

/// Probabilities from the first `N` logits.
fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let highest = logits[..N].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; N] = std::array::from_fn(|i| (logits[i] - highest).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|share| share / total)
}

#[cfg(test)]
mod tests;
