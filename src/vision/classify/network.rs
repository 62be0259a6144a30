//! Runs a chain of convolutions over square grey crops. Every network of the reader goes through here.

use fearless_simd::{Level, dispatch, prelude::*};

use super::layer::{Activations, LANES, Layer, PAIRS, PIXEL, QUADS};
use super::weights;

/// A network as `training/weights.py` writes it.
pub(crate) struct Network {
    layers: Vec<Layer>,
    /// The side of the input, in pixels.
    side: usize,
    /// The channels of the last layer.
    channels: usize,
    /// The instructions that the weights are packed for.
    level: Level,
}

/// For all inputs, end to end.
pub(super) struct Outputs {
    pub(super) logits: Vec<f32>,
    /// The outputs of the last layer but one, before their rectifier.
    pub(super) features: Vec<f32>,
}

/// Writes the input with this index, row by row.
type Fill<'a> = &'a dyn Fn(usize, &mut [f32]);

impl Network {
    /// `None` unless the bytes are a network that takes a square of `side` pixels to `outputs` logits in all.
    pub(crate) fn parse(bytes: &[u8], side: usize, outputs: usize) -> Option<Self> {
        Self::parse_for(Level::new(), bytes, side, outputs)
    }

    pub(super) fn parse_for(level: Level, bytes: &[u8], side: usize, outputs: usize) -> Option<Self> {
        let words = dispatch!(level, simd => if multiplies_bytes(simd) { QUADS } else { PAIRS });
        let (layers, channels) = weights::parse(bytes, side, words)?;
        let places = layers.last()?.shape.output_side().pow(2);
        (places * channels == outputs).then_some(Self { layers, side, channels, level })
    }

    /// The logits of `count` inputs, end to end, each by row, column, then channel. No input affects another.
    pub(crate) fn logits(&self, count: usize, fill: Fill) -> Vec<f32> {
        self.run(count, fill).logits
    }

    /// Does as [`logits`](Self::logits), and keeps what the last layer saw.
    pub(super) fn run(&self, count: usize, fill: Fill) -> Outputs {
        dispatch!(self.level, simd => self.in_registers(simd, count, fill))
    }

    /// Takes as many inputs at a time as keep all their running sums in registers.
    #[inline(always)]
    fn in_registers<S: Simd>(&self, simd: S, count: usize, fill: Fill) -> Outputs {
        if const { S::f32s::LEN == 16 } {
            self.in_batches::<S, 8, QUADS>(simd, count, fill)
        } else if const { S::f32s::LEN == 8 } {
            self.in_batches::<S, 4, PAIRS>(simd, count, fill)
        } else {
            self.in_batches::<S, 2, PAIRS>(simd, count, fill)
        }
    }

    #[inline(always)]
    fn in_batches<S: Simd, const BATCH: usize, const WORDS: usize>(
        &self,
        simd: S,
        count: usize,
        fill: Fill,
    ) -> Outputs {
        let (mut logits, mut features) = (Vec::new(), Vec::new());
        let mut pixels = vec![0.0; self.side * self.side];
        let (mut input, mut buffer) = (Activations::<BATCH>::new(), Vec::new());
        for first in (0..count).step_by(BATCH) {
            let slots = 0..BATCH.min(count - first);
            for slot in slots.clone() {
                fill(first + slot, &mut pixels);
                input.set_pixels(slot, &pixels);
            }
            let mut output = self.layers[0].apply::<S, BATCH, PIXEL>(simd, &input, &mut buffer);
            for (index, layer) in self.layers.iter().enumerate().skip(1) {
                if index + 1 == self.layers.len() {
                    for slot in slots.clone() {
                        features.extend(output.iter().flat_map(|lines| lines[slot].0));
                    }
                }
                input.set_rectified::<S, WORDS>(simd, output);
                output = layer.apply::<S, BATCH, WORDS>(simd, &input, &mut buffer);
            }
            for slot in slots {
                for place in output.chunks_exact(self.channels.div_ceil(LANES)) {
                    logits.extend(place.iter().flat_map(|lines| lines[slot].0).take(self.channels));
                }
            }
        }
        Outputs { logits, features }
    }
}

/// Only AVX-512 has vectors this wide, and with them comes its product of bytes.
fn multiplies_bytes<S: Simd>(_: S) -> bool {
    S::f32s::LEN == 16
}

/// Probabilities from the first `N` logits.
pub(crate) fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let highest = logits[..N].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; N] = std::array::from_fn(|i| (logits[i] - highest).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|share| share / total)
}
