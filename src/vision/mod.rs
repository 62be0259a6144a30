//! Pixels to puzzles.

mod classify;
#[cfg(feature = "pictures")]
mod decode;
mod picture;

pub use picture::Picture;
