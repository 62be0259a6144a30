//! The weights file, as `training/weights.py` writes it. Numbers are little-endian.
//!
//! ```text
//! "SLNN"   version: u16 = 1   layers: u16
//! for each layer:
//!     inputs, outputs, kernel, stride, padding: u16
//!     bias: [f32; outputs]   scale: [f32; outputs]
//!     weights, in steps of their output's scale: [i8; kernel][kernel][inputs][outputs]
//! ```
//!
//! Every layer is a convolution, and all but the last are followed by a rectifier.

use super::layer::{LANES, Layer, Line, Panel, QUADS, Shape};

const MAGIC: &[u8] = b"SLNN";
const VERSION: usize = 1;

/// The layers and the channels of the last, if the bytes are a network of this version that fits a square of `side`.
/// A panel of activations will come in `words` words.
pub(super) fn parse(mut bytes: &[u8], mut side: usize, words: usize) -> Option<(Vec<Layer>, usize)> {
    bytes = bytes.strip_prefix(MAGIC)?;
    let [VERSION, count] = sizes(&mut bytes)? else { return None };
    let mut layers = Vec::new();
    let mut channels = 1;
    for index in 1..=count {
        let [inputs, outputs, kernel, stride, padding] = sizes(&mut bytes)?;
        let last = index == count;
        let fits = inputs == channels && stride > 0 && padding < kernel && kernel <= side;
        if !fits || outputs == 0 || !(last || outputs.is_multiple_of(LANES)) {
            return None;
        }
        let (bias, scales) = (floats(&mut bytes, outputs)?, floats(&mut bytes, outputs)?);
        let steps = bytes.split_off(..kernel * kernel * inputs * outputs)?;
        let panel = |first: usize| Panel {
            bias: lanes(&bias[first..]),
            scale: lanes(&scales[first..]),
            weights: match (inputs, words) {
                (1, _) => packed::<1, 16>(steps, outputs, first),
                (_, QUADS) => packed::<4, 8>(steps, outputs, first),
                _ => packed::<2, 16>(steps, outputs, first),
            },
        };
        let panels = (0..outputs).step_by(LANES).map(panel).collect();
        let shape = Shape { input_side: side, inputs, kernel, stride, padding };
        layers.push(Layer { shape, panels });
        (side, channels) = (shape.output_side(), outputs);
    }
    bytes.is_empty().then_some((layers, channels))
}

/// The first values. Lanes beyond the last are zero.
fn lanes<T: Copy + Default>(values: &[T]) -> [T; LANES] {
    values
        .first_chunk()
        .copied()
        .unwrap_or_else(|| std::array::from_fn(|lane| values.get(lane).copied().unwrap_or_default()))
}

/// The weights of the panel that starts at output `first`, with `INPUTS` of them to a word and `BITS` to each.
fn packed<const INPUTS: usize, const BITS: usize>(steps: &[u8], outputs: usize, first: usize) -> Vec<Line<i32>> {
    let line = |rows: &[u8]| {
        let mut words = [0; LANES];
        for input in 0..INPUTS {
            for (word, step) in words.iter_mut().zip(lanes(&rows[input * outputs..][first..outputs])) {
                *word |= (i32::from(step.cast_signed()) & ((1 << BITS) - 1)) << (input * BITS);
            }
        }
        Line(words)
    };
    steps.chunks_exact(INPUTS * outputs).map(line).collect()
}

fn sizes<const N: usize>(bytes: &mut &[u8]) -> Option<[usize; N]> {
    let (pairs, _) = bytes.split_off(..2 * N)?.as_chunks();
    Some(std::array::from_fn(|i| usize::from(u16::from_le_bytes(pairs[i]))))
}

fn floats(bytes: &mut &[u8], count: usize) -> Option<Vec<f32>> {
    Some(bytes.split_off(..4 * count)?.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect())
}
