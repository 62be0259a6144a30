//! The candidates left in each group.

use super::seating::{GroupId, Seat, Seating, Slot};
use crate::logic::geometry::CellIndex;
use crate::logic::position::Position;
use crate::rules::{Candidate, DigitSet};

/// Whether exactly one bit is set. Portable builds have no instruction to count them.
#[inline]
pub(super) fn is_single(mask: u16) -> bool {
    (mask ^ mask.wrapping_sub(1)) > mask.wrapping_sub(1)
}

#[inline]
pub(super) fn is_pair(mask: u16) -> bool {
    is_single(mask & mask.wrapping_sub(1))
}

#[derive(Clone)]
pub(super) struct Groups<S: Seating> {
    pub(super) seating: S,
    masks: S::PerGroup,
}

impl<S: Seating> Groups<S> {
    pub(super) fn new(seating: S, position: &Position<S::Geometry>) -> Self {
        let mut masks = seating.per_group();
        for cell in position.empty_cells() {
            for digit in position.candidates(cell) {
                for seat in seating.seats(S::slot_of(Candidate::new(cell.into(), digit))) {
                    masks[usize::from(seat.group)] |= seat.bit;
                }
            }
        }
        Self { seating, masks }
    }

    #[inline]
    pub(super) fn mask(&self, group: GroupId) -> u16 {
        self.masks[usize::from(group)]
    }

    /// The candidates of a cell of the geometry.
    #[inline]
    pub(super) fn of_cell(&self, cell: impl CellIndex) -> u16 {
        self.masks[cell.index()]
    }

    #[inline]
    pub(super) fn has(&self, slot: Slot) -> bool {
        self.mask(S::cell_group(slot)) >> S::digit_index(slot) & 1 != 0
    }

    #[inline]
    pub(super) fn members(&self, group: GroupId) -> impl Iterator<Item = Slot> {
        self.selected(group, self.mask(group))
    }

    /// The members of `group` that `mask` selects.
    #[inline]
    pub(super) fn selected(&self, group: GroupId, mask: u16) -> impl Iterator<Item = Slot> {
        DigitSet::from_bits(mask).iter().map(move |place| self.seating.member(group, place.index()))
    }

    /// Takes a candidate out of one of its groups, and returns what is left there.
    #[inline]
    pub(super) fn vacate(&mut self, seat: Seat) -> u16 {
        let mask = &mut self.masks[usize::from(seat.group)];
        *mask &= !seat.bit;
        *mask
    }

    #[inline]
    pub(super) fn empty(&mut self, seats: &[Seat]) {
        seats.iter().for_each(|seat| self.masks[usize::from(seat.group)] = 0);
    }

    pub(super) fn remove(&mut self, slot: Slot) {
        for seat in self.seating.seats(slot) {
            self.masks[usize::from(seat.group)] &= !seat.bit;
        }
    }
}
