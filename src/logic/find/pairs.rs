//! Sets of ordered pairs of digits, so that all the ways to fill two cells are tried at once.

use crate::rules::DigitSet;

/// Bit `9 * first + second` stands for the pair of digits with those indices.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pairs(u128);

/// For each set of digits, the pairs that start with one of them and end in 1.
static STARTING_WITH: [u128; 512] = {
    let mut table = [0; 512];
    let mut set = 1_usize;
    while set < 512 {
        table[set] = table[set & (set - 1)] | 1 << (9 * set.trailing_zeros());
        set += 1;
    }
    table
};

/// For each set of digits, the pairs in which all of them appear.
static COVERING: [u128; 512] = {
    let mut table = [(1 << 81) - 1; 512];
    let mut set = 1_usize;
    while set < 512 {
        let digit = set.trailing_zeros();
        table[set] = table[set & (set - 1)] & (511 << (9 * digit) | STARTING_WITH[511] << digit);
        set += 1;
    }
    table
};

impl Pairs {
    pub(super) const NONE: Self = Self(0);
    /// A digit twice.
    pub(super) const EQUAL: Self = Self(0x1_0040_1004_0100_4010_0401);

    #[inline]
    pub(super) fn of(firsts: DigitSet, seconds: DigitSet) -> Self {
        Self(STARTING_WITH[usize::from(firsts.bits())] * u128::from(seconds.bits()))
    }

    /// The pairs that use up all these digits.
    #[inline]
    pub(super) fn covering(digits: DigitSet) -> Self {
        Self(COVERING[usize::from(digits.bits())])
    }

    #[inline]
    pub(super) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub(super) fn firsts(self) -> DigitSet {
        DigitSet::from_bits((0..9).map(|first| u16::from(self.0 >> (9 * first) & 511 != 0) << first).sum())
    }

    #[inline]
    pub(super) fn seconds(self) -> DigitSet {
        let folded = self.0 | self.0 >> 27 | self.0 >> 54;
        DigitSet::from_bits((folded | folded >> 9 | folded >> 18) as u16 & 511)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pair_is_where_its_digits_say() {
        for (first, second) in
            DigitSet::up_to(9).iter().flat_map(|first| DigitSet::up_to(9).iter().map(move |second| (first, second)))
        {
            let (first, second) = (DigitSet::of(first), DigitSet::of(second));
            let pair = Pairs::of(first, second);
            assert_eq!((pair.firsts(), pair.seconds()), (first, second));
            assert_eq!(pair.without(Pairs::EQUAL) == Pairs::NONE, first == second);
            for digits in (0..512).map(DigitSet::from_bits) {
                assert_eq!(pair.without(Pairs::covering(digits)) == Pairs::NONE, digits.is_subset(first | second));
            }
        }
    }
}
