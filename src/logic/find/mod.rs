//! The finders, a family of techniques a file.
//!
//! A finder reads a position and hands each step to a [`Sink`] as it meets it, so that a caller who wants one step pays
//! for one. Finders take the houses or the size to search, and leave the order of techniques to the caller.

pub(crate) mod aligned;
pub(crate) mod als;
pub(crate) mod chains;
pub(crate) mod colouring;
mod escapes;
pub(crate) mod finned;
pub(crate) mod fish;
pub(crate) mod grave;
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

use super::Step;
use crate::{Cell, CellSet, Digit, DigitSet, House, HouseKind};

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

/// The houses of each kind in turn.
#[inline]
pub(crate) fn houses(kinds: &[HouseKind]) -> impl Iterator<Item = House> + Clone {
    kinds.iter().flat_map(|&kind| (0..9).map(move |index| House::of(kind, index)))
}

/// The houses that hold all of `cells`: row, column, box.
#[inline]
pub(crate) fn houses_holding(cells: CellSet) -> impl Iterator<Item = House> {
    cells.first().into_iter().flat_map(|cell| cell.houses()).filter(move |house| cells.is_subset(house.cells()))
}

/// The cells that see all of `cells`.
#[inline]
pub(crate) fn seeing(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |seen, cell| seen & cell.peers())
}

/// Every subset of `cells`, from the empty one up.
pub(crate) fn subsets_of(cells: CellSet) -> impl Iterator<Item = CellSet> {
    let next = move |subset: &CellSet| {
        (*subset != cells).then(|| CellSet::from_bits(subset.bits().wrapping_sub(cells.bits()) & cells.bits()))
    };
    std::iter::successors(Some(CellSet::EMPTY), next)
}

/// Visits each choice of `size` masks whose union has `size` bits, with the choice as a mask and that union.
///
/// This is the heart of subsets and of fish alike. Masks with fewer than two bits are singles, and take no part.
/// Choices come in ascending order of their masks.
fn locked_choices(masks: &[u16; 9], size: usize, visit: &mut impl FnMut(u16, u16) -> Flow) -> Flow {
    fn extend(
        masks: &[u16; 9],
        size: usize,
        open: u16,
        (chosen, union): (u16, u16),
        visit: &mut impl FnMut(u16, u16) -> Flow,
    ) -> Flow {
        let missing = size - count(chosen);
        if missing == 0 {
            return if count(union) == size { visit(chosen, union) } else { GO_ON };
        }
        for index in bits(open).skip(missing - 1) {
            if count(union | masks[index]) <= size {
                extend(masks, size, open & ((1 << index) - 1), (chosen | 1 << index, union | masks[index]), visit)?;
            }
        }
        GO_ON
    }
    let open = (0..9).fold(0, |open, index| open | u16::from((2..=size).contains(&count(masks[index]))) << index);
    if count(open) < size { GO_ON } else { extend(masks, size, open, (0, 0), visit) }
}

/// The number of bits in a nine-bit mask. A table beats `count_ones` where the build has no instruction for it.
#[inline]
fn count(mask: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut mask = 0;
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    COUNTS[usize::from(mask & 511)].into()
}

/// The indices of a nine-bit mask's bits.
#[inline]
fn bits(mask: u16) -> impl Iterator<Item = usize> {
    DigitSet::from_bits(mask).iter().map(Digit::index)
}

/// A house's cells in reading order.
#[inline]
fn cells_of(house: House) -> &'static [Cell; 9] {
    static CELLS: [[Cell; 9]; 27] = {
        let mut cells = [[Cell::at(0); 9]; 27];
        let mut i = 0;
        while i < 81 {
            let cell = Cell::at(i);
            cells[i / 9][i % 9] = cell;
            cells[9 + i % 9][i / 9] = cell;
            cells[18 + cell.box_index()][i / 9 % 3 * 3 + i % 3] = cell;
            i += 1;
        }
        cells
    };
    &CELLS[house.index()]
}
