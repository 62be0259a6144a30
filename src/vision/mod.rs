//! Pixels to puzzles.
//!
//! [`read`] finds every classic Sudoku in a [`Picture`], and [`read_any`] those of every kind and size. For a live
//! camera, [`outline`] says where the grid is and a [`Scanner`] combines frames until it is sure.

// The stages, in order: decode, propose, fit, classify (what `observe` cuts out), decide, marks.
// `pipeline` runs them.
mod candidate;
mod classify;
mod crossword;
mod debug;
mod decide;
#[cfg(feature = "pictures")]
mod decode;
mod fit;
mod geometry;
mod marks;
mod misplaced;
mod observe;
#[cfg(feature = "pictures")]
mod page;
mod picture;
mod pipeline;
mod plane;
mod propose;
mod reading;
mod scanner;
mod shake;
mod structure;
mod variant_reading;

#[cfg(feature = "pictures")]
pub use decode::{DecodeError, Document, Page};
#[cfg(feature = "pictures")]
pub use page::{PageReading, read_any_page, read_page};
pub use picture::Picture;
pub use pipeline::{outline, read, read_any, read_with_debug};
pub use reading::{Correction, ReadError, ReadOptions, Reading};
pub use scanner::{AnyScan, Scan, Scanner};
pub use variant_reading::{AnyReading, Choice, VariantReading};

/// No puzzle with fewer givens has one solution.
const FEWEST_GIVENS: usize = 17;

/// The nearest whole number, within ±4 million. Unlike a cast, it can be done for many values at once.
#[inline(always)]
fn nearest(value: f32) -> i32 {
    /// Adding this leaves no bits for a fraction.
    const ROUNDER: f32 = (3 << 22) as f32;
    (value + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()).cast_signed()
}

/// Zero when there are no values.
fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f32::total_cmp).1 }
}
