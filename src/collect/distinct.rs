//! Tells a new puzzle from a disguise of an earlier one.

use std::collections::HashSet;

use super::canonical;
use crate::Grid;

/// The puzzles met so far, whatever their disguise. Each takes 50 to 100 bytes.
#[derive(Clone, Debug, Default)]
pub struct Distinct(HashSet<Fingerprint>);

/// A canonical form, two cells to a byte. Threads can make these side by side, for one set to take in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fingerprint([u8; 41]);

impl Fingerprint {
    /// A grid whose digits clash stands for itself alone.
    pub(crate) fn of(grid: &Grid) -> Self {
        let mut bytes = [0; 41];
        for (index, value) in canonical(grid).unwrap_or(*grid).values().iter().enumerate() {
            bytes[index / 2] |= value << (index % 2 * 4);
        }
        Self(bytes)
    }
}

impl Distinct {
    /// None yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Notes a puzzle, and says whether it is new.
    pub fn insert(&mut self, givens: &Grid) -> bool {
        self.insert_fingerprint(Fingerprint::of(givens))
    }

    pub(crate) fn insert_fingerprint(&mut self, fingerprint: Fingerprint) -> bool {
        self.0.insert(fingerprint)
    }
}
