//! Choices of techniques.

use std::fmt;

use super::difficulty::Level;
use super::technique::Technique;

/// A choice of techniques. Collect any [`Technique`]s into one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u128);

impl TechniqueSet {
    /// No technique.
    pub const EMPTY: Self = Self(0);
    /// Every technique.
    pub const ALL: Self = Self(u128::MAX >> (u128::BITS as usize - Technique::ALL.len()));

    /// The techniques of this level and of those before it.
    pub fn up_to(level: Level) -> Self {
        Self::ALL.iter().filter(|technique| technique.level() <= level).collect()
    }

    /// The same, less those that rely on the puzzle having only one solution.
    #[must_use]
    pub fn without_uniqueness(self) -> Self {
        self.iter().filter(|technique| !technique.assumes_uniqueness()).collect()
    }

    /// The same, with `technique` too.
    #[must_use]
    pub const fn with(self, technique: Technique) -> Self {
        Self(self.0 | 1 << technique as u8)
    }

    /// The same, less `technique`.
    #[must_use]
    pub const fn without(self, technique: Technique) -> Self {
        Self(self.0 & !(1 << technique as u8))
    }

    /// Whether `technique` is chosen.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u8 & 1 != 0
    }

    /// The chosen techniques, easiest first.
    pub fn iter(self) -> impl Iterator<Item = Technique> {
        let rest = std::iter::successors(Some(self.0), |&bits| Some(bits & bits.wrapping_sub(1)));
        rest.map_while(|bits| Technique::ALL.get(bits.trailing_zeros() as usize).copied())
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl fmt::Debug for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
