//! Which pencil marks a cell holds, according to the marks network.

use std::sync::LazyLock;

use super::normalise::normalise_like;
use super::{CROP_SIDE, Crop, Network, softmax};

/// The crop frames its cell as the digit network's does, with twice the pixels a side.
pub(crate) const MARK_CROP_SIDE: usize = 2 * CROP_SIDE;
pub(crate) type MarkCrop = [u8; MARK_CROP_SIDE * MARK_CROP_SIDE];

/// Marks are placed as on a telephone (1 at the top left), as on a keypad (7 there), or in any other way.
pub(crate) const LAYOUTS: usize = 3;
/// How common each layout was in training, and how often a marked cell held any one digit.
pub(crate) const TRAINED_LAYOUT_SHARES: [f32; LAYOUTS] = [0.3, 0.05, 0.65];
pub(crate) const TRAINED_MARK_SHARE: f32 = 0.35;

/// Calibrated probabilities, from one cell alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MarkScores {
    pub(crate) layout: [f32; LAYOUTS],
    /// Of each digit being noted, supposing each layout.
    pub(crate) marks: [[f32; 9]; LAYOUTS],
}

/// The network gives the logits of [`MarkScores`] at each place of a 4×4 map.
const CHANNELS: usize = LAYOUTS + LAYOUTS * 9;
const OUTPUTS: usize = 4 * 4 * CHANNELS;

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    Network::parse(include_bytes!("marks.weights"), MARK_CROP_SIDE, OUTPUTS).expect("a test reads the embedded weights")
});

pub(crate) fn classify_marks(crops: &[MarkCrop]) -> Vec<MarkScores> {
    let logits =
        NETWORK.logits(crops.len(), &|index, input| normalise_like(&halved(&crops[index]), &crops[index], input));
    logits.as_chunks().0.iter().map(MarkScores::from_map).collect()
}

fn halved(crop: &MarkCrop) -> Crop {
    std::array::from_fn(|index| {
        let first = 2 * (index / CROP_SIDE * MARK_CROP_SIDE + index % CROP_SIDE);
        let square = [0, 1, MARK_CROP_SIDE, MARK_CROP_SIDE + 1].map(|offset| u16::from(crop[first + offset]));
        (square.iter().sum::<u16>() / 4) as u8
    })
}

impl MarkScores {
    /// What is seen at any place is in the cell, so the odds of the places add up.
    fn from_map(map: &[f32; OUTPUTS]) -> Self {
        let pooled = |channel: usize| {
            let logits = map.iter().skip(channel).step_by(CHANNELS);
            let highest = logits.clone().copied().fold(f32::MIN, f32::max);
            highest + logits.map(|logit| (logit - highest).exp()).sum::<f32>().ln()
        };
        let chance = |channel| 1.0 / (1.0 + (-pooled(channel)).exp());
        Self {
            layout: softmax(&std::array::from_fn::<_, LAYOUTS, _>(pooled)),
            marks: std::array::from_fn(|layout| std::array::from_fn(|digit| chance(LAYOUTS + 9 * layout + digit))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `training/train.py` writes these with the weights: a crop, its flags, layout and places, then PyTorch's answer.
    #[test]
    fn the_network_agrees_with_pytorch_and_mostly_with_the_labels() {
        const LABELS: usize = 9 + 1 + 2 * 9;
        let records = include_bytes!("marks.examples").as_chunks::<{ size_of::<MarkCrop>() + LABELS + 4 * CHANNELS }>();
        assert!(records.0.len() == 12 && records.1.is_empty());
        let (crops, rests): (Vec<MarkCrop>, Vec<&[u8]>) = records
            .0
            .iter()
            .map(|record| record.split_first_chunk().map(|(crop, rest)| (*crop, rest)).unwrap())
            .unzip();
        let mut right = 0;
        for (scores, rest) in classify_marks(&crops).iter().zip(rests) {
            let theirs = rest[LABELS..].as_chunks().0.iter().copied().map(f32::from_le_bytes);
            for (ours, theirs) in scores.layout.iter().chain(scores.marks.as_flattened()).zip(theirs) {
                // PyTorch does not round the activations.
                assert!((ours.ln() - theirs.ln()).abs() < 0.4, "{ours} against {theirs}");
            }
            right += usize::from(scores.marks[usize::from(rest[9])].map(|chance| u8::from(chance > 0.5)) == rest[..9]);
        }
        assert!(right >= 8, "only {right} are right");
    }
}
