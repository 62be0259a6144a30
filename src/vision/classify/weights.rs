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

use super::layer::{LANES, Layer, Panel, Shape};

const MAGIC: &[u8] = b"SLNN";
const VERSION: usize = 1;

/// The layers and the channels of the last, if the bytes are a network of this version that fits a square of `side`.
pub(super) fn parse(mut bytes: &[u8], mut side: usize) -> Option<(Vec<Layer>, usize)> {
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
        let panels = (0..outputs).step_by(LANES).map(|first| panel(first, &bias, &scales, steps)).collect();
        let shape = Shape { input_side: side, inputs, kernel, stride, padding };
        layers.push(Layer { shape, panels, floor: if last { f32::NEG_INFINITY } else { 0.0 } });
        (side, channels) = (shape.output_side(), outputs);
    }
    bytes.is_empty().then_some((layers, channels))
}

/// The output channels from `first` on; lanes beyond the last channel are zero.
fn panel(first: usize, bias: &[f32], scales: &[f32], steps: &[u8]) -> Panel {
    let weights = steps.chunks_exact(bias.len()).map(|row| {
        let mut lanes = [0.0; LANES];
        for ((lane, step), scale) in lanes.iter_mut().zip(&row[first..]).zip(&scales[first..]) {
            *lane = f32::from(step.cast_signed()) * scale;
        }
        lanes
    });
    Panel {
        bias: std::array::from_fn(|lane| bias.get(first + lane).copied().unwrap_or(0.0)),
        weights: weights.collect(),
    }
}

fn sizes<const N: usize>(bytes: &mut &[u8]) -> Option<[usize; N]> {
    let (pairs, _) = bytes.split_off(..2 * N)?.as_chunks();
    Some(std::array::from_fn(|i| usize::from(u16::from_le_bytes(pairs[i]))))
}

fn floats(bytes: &mut &[u8], count: usize) -> Option<Vec<f32>> {
    Some(bytes.split_off(..4 * count)?.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect())
}
