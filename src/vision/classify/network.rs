//! Runs a chain of convolutions over square grey crops. Every network of the reader goes through here.

use fearless_simd::{Level, dispatch, prelude::*};

use super::layer::{LANES, Layer};
use super::weights;

/// A network as `training/weights.py` writes it.
pub(crate) struct Network {
    layers: Vec<Layer>,
    /// The side of the input, in pixels.
    side: usize,
    /// The channels of the last layer.
    channels: usize,
}

/// Writes the input with this index, row by row.
type Fill<'a> = &'a dyn Fn(usize, &mut [f32]);

impl Network {
    /// `None` unless the bytes are a network that takes a square of `side` pixels to `outputs` logits in all.
    pub(crate) fn parse(bytes: &[u8], side: usize, outputs: usize) -> Option<Self> {
        let (layers, channels) = weights::parse(bytes, side)?;
        let places = layers.last()?.shape.output_side().pow(2);
        (places * channels == outputs).then_some(Self { layers, side, channels })
    }

    /// The logits of `count` inputs, end to end, each by row, column, then channel. No input affects another.
    pub(crate) fn logits(&self, count: usize, fill: Fill) -> Vec<f32> {
        self.logits_with(Level::new(), count, fill)
    }

    pub(super) fn logits_with(&self, level: Level, count: usize, fill: Fill) -> Vec<f32> {
        dispatch!(level, simd => self.in_registers(simd, count, fill))
    }

    /// Takes as many inputs at a time as keep all their running sums in registers.
    #[inline(always)]
    fn in_registers<S: Simd>(&self, simd: S, count: usize, fill: Fill) -> Vec<f32> {
        if S::f32s::LEN >= 8 {
            self.in_batches::<S, 6>(simd, count, fill)
        } else {
            self.in_batches::<S, 2>(simd, count, fill)
        }
    }

    #[inline(always)]
    pub(super) fn in_batches<S: Simd, const BATCH: usize>(&self, simd: S, count: usize, fill: Fill) -> Vec<f32> {
        let mut logits = Vec::new();
        let mut pixels = vec![0.0; self.side * self.side];
        let (mut input, mut output) = (Vec::new(), Vec::new());
        for first in (0..count).step_by(BATCH) {
            let slots = 0..BATCH.min(count - first);
            input.resize(pixels.len(), [0.0; BATCH]);
            for slot in slots.clone() {
                fill(first + slot, &mut pixels);
                input.iter_mut().zip(&pixels).for_each(|(values, &pixel)| values[slot] = pixel);
            }
            for layer in &self.layers {
                layer.apply(simd, &input, &mut output);
                std::mem::swap(&mut input, &mut output);
            }
            for slot in slots {
                for place in input.chunks_exact(self.channels.next_multiple_of(LANES)) {
                    logits.extend(place[..self.channels].iter().map(|values| values[slot]));
                }
            }
        }
        logits
    }
}

/// Probabilities from the first `N` logits.
pub(crate) fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let highest = logits[..N].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; N] = std::array::from_fn(|i| (logits[i] - highest).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|share| share / total)
}
