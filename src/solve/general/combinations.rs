//! The sets of different digits that make each sum.

use std::sync::LazyLock;

use super::bits::each;

/// One more than the sum of sixteen digits.
const SUMS: usize = 137;

/// Sets of digits that are tried side by side, padded with empty ones.
pub(super) type Lanes = [u16; 8];

/// Every set of digits, grouped by how many they are and by their sum.
pub(super) struct Combinations {
    sets: Vec<Lanes>,
    starts: Vec<u16>,
}

impl Combinations {
    /// A table that has at least the digits up to `size`. Nine digits spare the time that the large one takes to make.
    pub fn up_to(size: usize) -> &'static Self {
        static NINE: LazyLock<Combinations> = LazyLock::new(|| Combinations::new(0x1FF));
        static SIXTEEN: LazyLock<Combinations> = LazyLock::new(|| Combinations::new(u16::MAX));
        if size <= 9 { &NINE } else { &SIXTEEN }
    }

    fn new(digits: u16) -> Self {
        let key = |set: u16| each(set).map(|digit| SUMS + digit + 1).sum::<usize>();
        let mut counts = vec![0_u16; key(digits) + 1];
        (0..=digits).for_each(|set| counts[key(set)] += 1);
        let mut starts = vec![0];
        counts.iter().for_each(|count| starts.push(starts[starts.len() - 1] + count.div_ceil(8)));
        let mut sets = vec![[0; 8]; starts[counts.len()].into()];
        for set in 0..=digits {
            let key = key(set);
            counts[key] -= 1;
            sets.as_flattened_mut()[8 * usize::from(starts[key]) + usize::from(counts[key])] = set;
        }
        Self { sets, starts }
    }

    /// The sets of `count` digits that add up to `sum`.
    #[inline]
    pub fn of(&self, count: usize, sum: i32) -> &[Lanes] {
        let key = usize::try_from(sum).ok().filter(|&sum| sum < SUMS).map(|sum| count * SUMS + sum);
        match key.and_then(|key| self.starts.get(key..key + 2)) {
            Some(range) => &self.sets[range[0].into()..range[1].into()],
            None => &[],
        }
    }
}
