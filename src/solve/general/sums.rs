//! What a sum allows. Each filter narrows the candidates of the cells that are still open, or finds no way at all.

use super::bits::{each, highest, lowest};
use super::combinations::{Combinations, Lanes};

/// For open cells whose digits are one of `sets`, and include all of `needed`. Returns the digits that they must include.
///
/// Each set is tried as a small house, with one round of naked and hidden singles. The inner loops have no branch, so
/// the compiler gives each set a lane of a vector.
#[inline(never)]
pub(super) fn filter_cage(cells: &mut [u16], sets: &[Lanes], needed: u16, kept: &mut [Lanes; 16]) -> Option<u16> {
    let all_if = |condition: bool| u16::from(condition).wrapping_neg();
    let is_single = |digits: u16| all_if(digits & digits.wrapping_sub(1) == 0);
    let (mut narrowed, mut always) = ([[0; 8]; 16], [u16::MAX; 8]);
    for (chunk, sets) in sets.iter().enumerate() {
        let (mut once, mut twice, mut singles, mut faults) = ([0; 8], [0; 8], [0; 8], [0; 8]);
        for &cell in cells.iter() {
            for lane in 0..8 {
                let digits = cell & sets[lane];
                let single = digits & is_single(digits);
                faults[lane] |= single & singles[lane];
                singles[lane] |= single;
                twice[lane] |= once[lane] & digits;
                once[lane] |= digits;
            }
        }
        for (&cell, narrowed) in cells.iter().zip(&mut narrowed) {
            for lane in 0..8 {
                let digits = cell & sets[lane];
                let (own, free) = (digits & !twice[lane], digits & (!singles[lane] | is_single(digits)));
                narrowed[lane] = own | free & all_if(own == 0);
                faults[lane] |= all_if(narrowed[lane] == 0) | own & own.wrapping_sub(1);
            }
        }
        let mut fits = [0; 8];
        for lane in 0..8 {
            fits[lane] = all_if(faults[lane] | (sets[lane] | needed) & !once[lane] == 0);
            always[lane] &= sets[lane] | !fits[lane];
        }
        for (kept, narrowed) in kept.iter_mut().zip(&narrowed).take(cells.len()) {
            for lane in 0..8 {
                kept[lane] = kept[lane] & all_if(chunk > 0) | narrowed[lane] & fits[lane];
            }
        }
    }
    for (cell, kept) in cells.iter_mut().zip(kept) {
        *cell = kept.iter().fold(0, |any, digits| any | digits);
    }
    (!sets.is_empty() && cells[0] != 0).then(|| always.iter().fold(u16::MAX, |all, digits| all & digits))
}

/// Whether cells with these candidates may make a sum, with no digit twice. A yes can be wrong, and a no cannot.
pub(crate) fn may_make_sum(cells: &mut [u16], sum: u16, size: usize) -> bool {
    filter_cage(cells, Combinations::up_to(size).of(cells.len(), sum.into()), 0, &mut [[0; 8]; 16]).is_some()
}

/// For cells whose digits may repeat. Here a digit counts as the index of its bit.
#[inline]
pub(super) fn filter_sum(cells: &mut [u16], sum: i32) -> Option<()> {
    let least: i32 = cells.iter().map(|&cell| lowest(cell) as i32).sum();
    let most: i32 = cells.iter().map(|&cell| highest(cell) as i32).sum();
    let (above, below) = (u32::try_from(sum - least).ok()?, u32::try_from(most - sum).ok()?);
    // The digits that complete any of the sums in a mask.
    let completing = |sums: u64| (sums.reverse_bits() >> (63 - sum)) as u16;
    let added = |one: u16, other: u16| each(one).fold(0, |sums, digit| sums | u64::from(other) << digit);
    match cells {
        [a, b] => {
            *a &= completing((*b).into());
            *b &= completing((*a).into());
        }
        [a, b, c] => {
            *a &= completing(added(*b, *c));
            *b &= completing(added(*a, *c));
            *c &= completing(added(*a, *b));
        }
        _ => {
            for cell in cells.iter_mut() {
                let up_to = (2_u32 << (lowest(*cell) as u32 + above).min(15)) - 1;
                *cell &= up_to as u16 & u16::MAX << (highest(*cell) as u32).saturating_sub(below);
            }
        }
    }
    cells.iter().all(|&cell| cell != 0).then_some(())
}
