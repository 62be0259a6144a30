//! Masks of digits, where bit 0 is the digit 1, and of places in a unit.

/// The indices of the bits that are set, from the lowest.
#[inline(always)]
pub(super) fn each(mut mask: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| lowest(mask));
        mask &= mask.wrapping_sub(1);
        index
    })
}

/// The index of the lowest bit of a mask that is not empty.
#[inline(always)]
pub(super) fn lowest(mask: u16) -> usize {
    mask.trailing_zeros() as usize % 16
}

/// The index of the highest bit of a mask that is not empty.
#[inline(always)]
pub(super) fn highest(mask: u16) -> usize {
    (mask | 1).ilog2() as usize
}

#[inline(always)]
pub(super) fn has_several(mask: u16) -> bool {
    mask & mask.wrapping_sub(1) != 0
}

/// The number of bits. A table is quicker than `count_ones` where the processor's own count cannot be assumed.
#[inline(always)]
pub(super) fn count(mask: u16) -> usize {
    static COUNTS: [u8; 256] = {
        let (mut counts, mut byte) = ([0; 256], 0);
        while byte < 256 {
            counts[byte] = usize::count_ones(byte) as u8;
            byte += 1;
        }
        counts
    };
    let [low, high] = mask.to_le_bytes();
    usize::from(COUNTS[usize::from(low)] + COUNTS[usize::from(high)])
}
