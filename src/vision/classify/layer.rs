//! One convolution of a network, in whole numbers.
//!
//! Weights are bytes, and each crop's activations are rounded to 255 steps up to their highest. They are packed in
//! 32-bit words, which one instruction multiplies with the weights of sixteen outputs and adds up: four to a word with
//! AVX-512, and two elsewhere. The sums are exact, so every processor gives the same answer.
//!
//! Several crops go through together, as `[row][column][panel][crop][word]`. The inputs under one row of the kernel are
//! then one slice, each weight is loaded once for all the crops, and padding is a matter of leaving that slice's ends out.

use std::ops::Range;

use fearless_simd::{f32x16, i16x32, i32x16, prelude::*};

use crate::vision::nearest;

/// Channels come in panels of this many.
pub(super) const LANES: usize = 16;
/// The words that hold a panel of bytes, a panel of 16-bit numbers, and a pixel of the input.
pub(super) const QUADS: usize = LANES / 4;
pub(super) const PAIRS: usize = LANES / 2;
pub(super) const PIXEL: usize = 1;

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

/// A value for each channel of a panel, in one cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(super) struct Line<T>(pub(super) [T; LANES]);

/// [`LANES`] output channels.
#[derive(Debug)]
pub(super) struct Panel {
    pub(super) bias: [f32; LANES],
    /// The worth of one step of each channel's weights.
    pub(super) scale: [f32; LANES],
    /// By kernel row, kernel column, then word of the input.
    pub(super) weights: Vec<Line<i32>>,
}

#[derive(Debug)]
pub(super) struct Layer {
    pub(super) shape: Shape,
    pub(super) panels: Vec<Panel>,
}

/// A layer's input, for `BATCH` crops.
pub(super) struct Activations<const BATCH: usize> {
    words: Vec<i32>,
    /// The worth of one step, for each crop.
    steps: [f32; BATCH],
}

impl<const BATCH: usize> Activations<BATCH> {
    pub(super) fn new() -> Self {
        Self { words: Vec::new(), steps: [0.0; BATCH] }
    }

    /// Takes one crop's pixels, which have a sign and get finer steps.
    #[inline(always)]
    pub(super) fn set_pixels(&mut self, crop: usize, pixels: &[f32]) {
        const STEPS: f32 = 8191.0;
        // The bits of a float that is not negative sort as it does.
        let highest = f32::from_bits(pixels.iter().map(|pixel| pixel.abs().to_bits()).fold(0, u32::max));
        self.steps[crop] = highest.max(f32::EPSILON) / STEPS;
        let gain = self.steps[crop].recip();
        grow(&mut self.words, pixels.len() * BATCH);
        for (words, pixel) in self.words.as_chunks_mut::<BATCH>().0.iter_mut().zip(pixels) {
            words[crop] = nearest(pixel * gain) & 0xFFFF;
        }
    }

    /// Takes a layer's outputs, through the rectifier.
    #[inline(always)]
    pub(super) fn set_rectified<S: Simd, const WORDS: usize>(&mut self, simd: S, outputs: &[[Line<f32>; BATCH]]) {
        let mut highest = [f32x16::splat(simd, f32::EPSILON); BATCH];
        for lines in outputs {
            for crop in 0..BATCH {
                highest[crop] = highest[crop].max(f32x16::load_array_ref(simd, &lines[crop].0));
            }
        }
        let mut gains = [0.0; BATCH];
        for crop in 0..BATCH {
            self.steps[crop] = highest[crop].reduce_max() / f32::from(u8::MAX);
            gains[crop] = self.steps[crop].recip();
        }
        grow(&mut self.words, outputs.len() * BATCH * WORDS);
        for (words, lines) in self.words.as_chunks_mut::<WORDS>().0.as_chunks_mut::<BATCH>().0.iter_mut().zip(outputs) {
            for crop in 0..BATCH {
                let values = f32x16::load_array_ref(simd, &lines[crop].0).max(0.0);
                let levels: i32x16<S> = (values * gains[crop] + 0.5).to_int();
                let pairs = simd.relaxed_narrow_i32x16(levels, levels);
                let packed: i32x16<S> =
                    if WORDS == QUADS { simd.narrow_i16x32(pairs, pairs).bitcast() } else { pairs.bitcast() };
                words[crop].copy_from_slice(&packed.as_slice()[..WORDS]);
            }
        }
    }
}

/// Buffers serve every layer in turn, and are never cleared.
fn grow<T: Copy + Default>(buffer: &mut Vec<T>, length: usize) {
    buffer.resize(buffer.len().max(length), T::default());
}

impl Layer {
    /// The outputs by row, column, then panel, in a `buffer` that is kept from call to call.
    #[inline(always)]
    pub(super) fn apply<'a, S: Simd, const BATCH: usize, const WORDS: usize>(
        &self,
        simd: S,
        input: &Activations<BATCH>,
        buffer: &'a mut Vec<Line<f32>>,
    ) -> &'a [[Line<f32>; BATCH]] {
        let Shape { input_side, inputs, kernel, .. } = self.shape;
        let (side, depth) = (self.shape.output_side(), inputs.div_ceil(LANES));
        let length = side * side * self.panels.len();
        grow(buffer, length * BATCH);
        let output = &mut buffer.as_chunks_mut::<BATCH>().0[..length];
        let words = input.words.as_chunks::<WORDS>().0.as_chunks::<BATCH>().0;
        for (index, panel) in self.panels.iter().enumerate() {
            let weights = panel.weights.as_chunks::<WORDS>().0;
            let (bias, scale) = (f32x16::load_array_ref(simd, &panel.bias), f32x16::load_array_ref(simd, &panel.scale));
            for row in 0..side {
                let (top, rows) = self.shape.window(row);
                for column in 0..side {
                    let (left, columns) = self.shape.window(column);
                    let run = columns.len() * depth;
                    let mut sums = [i32x16::splat(simd, 0); BATCH];
                    for (y, tap) in (top..).zip(rows.clone()) {
                        let weights = &weights[(tap * kernel + columns.start) * depth..][..run];
                        for (weights, words) in weights.iter().zip(&words[(y * input_side + left) * depth..][..run]) {
                            for word in 0..WORDS {
                                let weights = i32x16::load_array_ref(simd, &weights[word].0);
                                for crop in 0..BATCH {
                                    sums[crop] = add_products::<S, WORDS>(sums[crop], weights, words[crop][word]);
                                }
                            }
                        }
                    }
                    let results = &mut output[(row * side + column) * self.panels.len() + index];
                    for crop in 0..BATCH {
                        let sum: f32x16<S> = sums[crop].to_float();
                        (sum * (scale * input.steps[crop]) + bias).store_array(&mut results[crop].0);
                    }
                }
            }
        }
        output
    }
}

/// Adds to each sum the products of its word of weights with one word of activations.
#[inline(always)]
fn add_products<S: Simd, const WORDS: usize>(sums: i32x16<S>, weights: i32x16<S>, word: i32) -> i32x16<S> {
    let simd = sums.simd;
    #[cfg(target_arch = "x86_64")]
    if WORDS == QUADS
        && let Some(avx512) = simd.level().as_avx512()
    {
        let [sums, weights] = [sums.to_array(), weights.to_array()];
        return i32x16::load_array(simd, add_byte_products(avx512, sums, weights, word));
    }
    sums + simd.pairwise_dot_product_i16x32(weights.bitcast(), i32x16::splat(simd, word).bitcast::<i16x32<S>>())
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn add_byte_products(avx512: Avx512, sums: [i32; LANES], weights: [i32; LANES], word: i32) -> [i32; LANES] {
        use std::arch::x86_64::{_mm512_dpbusd_epi32, _mm512_set1_epi32};
        let (sums, weights) = (i32x16::load_array(avx512, sums), i32x16::load_array(avx512, weights));
        let sums: i32x16<_> =
            _mm512_dpbusd_epi32(sums.into(), _mm512_set1_epi32(word), weights.into()).simd_into(avx512);
        sums.to_array()
    }
);
