//! Batches on AVX-512: sixteen lanes, which also [`guess`], back up and take puzzles together, under masks.

mod guess;
mod sixteen;
mod zmm;

pub(crate) use zmm::Avx512;
