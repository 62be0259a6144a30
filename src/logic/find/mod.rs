//! The finders, a family of techniques a file.
//!
//! A finder reads a position and hands each step to a [`Sink`] as it meets it, so that a caller who wants one step pays
//! for one. Finders take the houses or the size to search, and leave the order of techniques to the caller.

pub(crate) mod aligned;
pub(crate) mod als;
pub(crate) mod bug;
pub(crate) mod cages;
pub(crate) mod chains;
pub(crate) mod colouring;
mod deadly;
pub(crate) mod exotic;
pub(crate) mod finned;
pub(crate) mod fish;
pub(crate) mod leftovers;
pub(crate) mod locked;
pub(crate) mod loops;
mod pairs;
pub(crate) mod rectangles;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(crate) mod sue_de_coq;
pub(crate) mod templates;
pub(crate) mod wings;

use std::ops::ControlFlow;

use super::geometry::Geometry;
use super::step::Step;
use crate::rules::{Digit, DigitSet};

/// Whether a search goes on.
pub(crate) type Flow = ControlFlow<()>;
pub(crate) const GO_ON: Flow = ControlFlow::Continue(());

/// Takes each step found, and breaks to end the search.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(Step) -> Flow;

/// The first step of a finder.
#[inline]
pub(crate) fn first(finder: impl FnOnce(Sink) -> Flow) -> Option<Step> {
    let mut first = None;
    let _ = finder(&mut |step| {
        first = Some(step);
        ControlFlow::Break(())
    });
    first
}

/// Every step of a finder.
pub(crate) fn all(finder: impl FnOnce(Sink) -> Flow) -> Vec<Step> {
    let mut steps = Vec::new();
    let _ = finder(&mut |step| {
        steps.push(step);
        GO_ON
    });
    steps
}

/// Visits each choice of `size` masks whose union has `size` bits, with the choice as a mask and that union.
///
/// This is the heart of subsets and of fish alike. Masks with fewer than two bits are singles, and take no part.
/// Choices come in ascending order of their masks.
fn locked_choices<G: Geometry>(
    masks: &G::PerDigit<u16>,
    size: usize,
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    fn extend<G: Geometry>(
        masks: &G::PerDigit<u16>,
        size: usize,
        open: u16,
        (chosen, union): (u16, u16),
        visit: &mut impl FnMut(u16, u16) -> Flow,
    ) -> Flow {
        let missing = size - count::<G>(chosen);
        if missing == 0 {
            return if count::<G>(union) == size { visit(chosen, union) } else { GO_ON };
        }
        for index in bits(open).skip(missing - 1) {
            if count::<G>(union | masks[index]) <= size {
                extend::<G>(
                    masks,
                    size,
                    open & ((1 << index) - 1),
                    (chosen | 1 << index, union | masks[index]),
                    visit,
                )?;
            }
        }
        GO_ON
    }
    let open =
        (0..G::DIGITS).fold(0, |open, index| open | u16::from((2..=size).contains(&count::<G>(masks[index]))) << index);
    if count::<G>(open) < size { GO_ON } else { extend::<G>(masks, size, open, (0, 0), visit) }
}

/// The number of bits in a mask of digits or places. A table beats `count_ones` where the build has no instruction for it.
#[inline]
fn count<G: Geometry>(mask: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut mask = 0;
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    let above_nine = if G::DIGITS > 9 { COUNTS[usize::from(mask >> 9)] } else { 0 };
    (COUNTS[usize::from(mask & 511)] + above_nine).into()
}

/// The indices of a mask's bits.
#[inline]
fn bits(mask: u16) -> impl Iterator<Item = usize> {
    DigitSet::from_bits(mask).iter().map(Digit::index)
}

/// Whether any mask but the `chosen` ones has a bit of `union`, so that a locked choice removes something.
#[inline]
fn reaches_others(masks: &[u16], chosen: u16, union: u16) -> bool {
    masks.iter().enumerate().any(|(index, mask)| chosen >> index & 1 == 0 && mask & union != 0)
}
