//! The board as the finders see it: its cells, its houses, and which cells see each other.
//!
//! Finders are written once, over a [`Geometry`]. [`Classic`] compiles them against constant tables and 128-bit sets;
//! [`General`] serves any other rules.

mod bands;
mod bits;
mod classic;
mod general;
mod shape;

pub(crate) use bands::{CagedBand, Overlap, bits_within};
pub(crate) use bits::{CellBits, CellIndex};
pub(crate) use classic::Classic;
pub(crate) use general::General;
pub(crate) use shape::{BLOCKS, EVERY_KIND, Geometry, LINES, is_line};
