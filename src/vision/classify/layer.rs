//! One convolution of the network.
//!
//! Several crops go through together, interleaved: activations are `[row][column][channel][crop]`. The
//! inputs under one row of the kernel are then one slice, each weight is loaded once for all the crops,
//! and padding is a matter of leaving the ends of that slice out.

use std::ops::Range;

use fearless_simd::{f32x16, prelude::*};

/// Output channels are computed this many at a time.
pub(super) const LANES: usize = 16;

/// The geometry of a convolution over a square.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub(super) input_side: usize,
    pub(super) inputs: usize,
    pub(super) kernel: usize,
    pub(super) stride: usize,
    pub(super) padding: usize,
}

impl Shape {
    pub(super) fn output_side(self) -> usize {
        (self.input_side + 2 * self.padding - self.kernel) / self.stride + 1
    }

    /// For one output row or column: the first input under the kernel, and the taps that miss the padding.
    fn window(self, position: usize) -> (usize, Range<usize>) {
        let start = position * self.stride;
        let taps = self.padding.saturating_sub(start)..self.kernel.min(self.input_side + self.padding - start);
        (start.saturating_sub(self.padding), taps)
    }
}

/// [`LANES`] output channels.
#[derive(Debug)]
pub(super) struct Panel {
    pub(super) bias: [f32; LANES],
    /// By kernel row, kernel column, then input channel.
    pub(super) weights: Vec<[f32; LANES]>,
}

#[derive(Debug)]
pub(super) struct Layer {
    pub(super) shape: Shape,
    pub(super) panels: Vec<Panel>,
    /// The least value put out: zero for a rectifier, minus infinity for logits.
    pub(super) floor: f32,
}

impl Layer {
    #[inline(always)]
    pub(super) fn apply<S: Simd, const BATCH: usize>(
        &self,
        simd: S,
        input: &[[f32; BATCH]],
        output: &mut Vec<[f32; BATCH]>,
    ) {
        let Shape { input_side, inputs, kernel, .. } = self.shape;
        let (side, channels) = (self.shape.output_side(), self.panels.len() * LANES);
        output.resize(side * side * channels, [0.0; BATCH]);
        for (index, panel) in self.panels.iter().enumerate() {
            for row in 0..side {
                let (top, rows) = self.shape.window(row);
                for column in 0..side {
                    let (left, columns) = self.shape.window(column);
                    let run = columns.len() * inputs;
                    let mut sums = [f32x16::load_array_ref(simd, &panel.bias); BATCH];
                    for (y, tap) in (top..).zip(rows.clone()) {
                        let weights = &panel.weights[(tap * kernel + columns.start) * inputs..][..run];
                        let values = &input[(y * input_side + left) * inputs..][..run];
                        for (weights, values) in weights.iter().zip(values) {
                            let weights = f32x16::load_array_ref(simd, weights);
                            for crop in 0..BATCH {
                                sums[crop] = weights.mul_add(values[crop], sums[crop]);
                            }
                        }
                    }
                    let results = &mut output[(row * side + column) * channels + index * LANES..][..LANES];
                    for (crop, sum) in sums.into_iter().enumerate() {
                        let mut lanes = [0.0; LANES];
                        sum.max(self.floor).store_array(&mut lanes);
                        for (result, value) in results.iter_mut().zip(lanes) {
                            result[crop] = value;
                        }
                    }
                }
            }
        }
    }
}
