//! What a cell holds, according to the networks. `training/` makes them; `docs/model.md` describes them.

mod layer;
mod marks;
mod network;
mod normalise;
mod weights;

use std::sync::LazyLock;

pub(crate) use marks::{
    LAYOUTS, MARK_CROP_SIDE, MarkCrop, MarkScores, TRAINED_LAYOUT_SHARES, TRAINED_MARK_SHARE, classify_marks,
};
pub(crate) use network::{Network, softmax};
pub(crate) use normalise::normalise;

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
    pub(crate) shape: Shape,
}

/// What the network sees in a crop before it names a digit, as a vector of length one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shape([f32; Self::FEATURES]);

impl Shape {
    const FEATURES: usize = 128;

    /// Takes what is positive of the first features.
    pub(crate) fn new(features: &[f32]) -> Self {
        let mut shape = Self::default();
        shape.0.iter_mut().zip(features).for_each(|(ours, feature)| *ours = feature.max(0.0));
        let length = shape.likeness(&shape).sqrt().max(f32::EPSILON);
        Self(shape.0.map(|feature| feature / length))
    }

    /// From 0 to 1, which is the very same shape.
    pub(crate) fn likeness(&self, other: &Self) -> f32 {
        self.0.iter().zip(&other.0).map(|(ours, theirs)| ours * theirs).sum()
    }
}

/// Like no other shape.
impl Default for Shape {
    fn default() -> Self {
        Self([0.0; _])
    }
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

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    Network::parse(include_bytes!("digits.weights"), CROP_SIDE, OUTPUTS).expect("a test reads the embedded weights")
});

/// Scores each crop on its own: the others in the slice make no difference to it.
pub(crate) fn classify(crops: &[Crop]) -> Vec<CellScores> {
    let outputs = NETWORK.run(crops.len(), &|index, input| normalise(&crops[index], input));
    let shapes = outputs.features.chunks(Shape::FEATURES).map(Shape::new);
    outputs.logits.as_chunks().0.iter().zip(shapes).map(|(logits, shape)| CellScores::new(logits, shape)).collect()
}

impl CellScores {
    fn new(logits: &[f32; OUTPUTS], shape: Shape) -> Self {
        let [blank, printed, written, marks, foreign] = softmax(&logits[10..]);
        let kind = KindScores { blank, printed, written, marks, foreign };
        Self { digit: softmax(logits), kind, turn: softmax(&logits[15..]), shape }
    }
}

#[cfg(test)]
mod tests;
