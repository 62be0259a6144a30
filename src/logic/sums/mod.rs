//! The arithmetic of killers: which cells have a known sum, and the ways to make it.

mod known;
mod sum;
mod terms;

pub(crate) use known::{Sums, of_cage};
pub(crate) use sum::{Source, Sum};
pub(crate) use terms::{Combination, Options, Terms};
