//! Candidates as 324 groups (81 cells, and 9 digits in each of 27 houses), so that one rule covers all singles.

use super::Group;
use crate::{Candidate, Cell, Digit, DigitSet, House, HouseKind};

/// A candidate's number: nine times its cell's index, plus its digit's.
pub(super) type Slot = u16;
/// A group's number. The cells come first.
pub(super) type GroupId = u16;

pub(super) const SLOTS: usize = 729;
const GROUPS: usize = 324;

/// A candidate's place in one of its four groups.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub(super) group: GroupId,
    pub(super) bit: u16,
    /// The group's other members, without those that an earlier seat already shares.
    pub(super) rivals: u16,
}

/// Cell, box, row, column: the order in which implications are followed.
static SEATS: [[Seat; 4]; SLOTS] = {
    const fn seat(group: GroupId, place: usize, shared: u16) -> Seat {
        Seat { group, bit: 1 << place, rivals: 0x1FF & !(1 << place) & !shared }
    }
    let mut seats = [[seat(0, 0, 0); 4]; SLOTS];
    let mut slot = 0;
    while slot < SLOTS {
        let (cell, digit) = (Cell::at(slot / 9), slot % 9);
        let (row, column) = (cell.row_index(), cell.column_index());
        seats[slot] = [
            seat(cell.index() as GroupId, digit, 0),
            seat(house_group(HouseKind::Box, cell.box_index(), digit), row % 3 * 3 + column % 3, 0),
            seat(house_group(HouseKind::Row, row, digit), column, 0b111 << (column / 3 * 3)),
            seat(house_group(HouseKind::Column, column, digit), row, 0b111 << (row / 3 * 3)),
        ];
        slot += 1;
    }
    seats
};

static MEMBERS: [[Slot; 9]; GROUPS] = {
    let mut members = [[0; 9]; GROUPS];
    let mut index = 0;
    while index < 4 * SLOTS {
        let seat = SEATS[index / 4][index % 4];
        members[seat.group as usize][seat.bit.trailing_zeros() as usize] = (index / 4) as Slot;
        index += 1;
    }
    members
};

#[inline]
pub(super) const fn house_group(kind: HouseKind, index: usize, digit: usize) -> GroupId {
    (81 + 9 * House::of(kind, index).index() + digit) as GroupId
}

#[inline]
pub(super) fn seats(slot: Slot) -> &'static [Seat; 4] {
    &SEATS[usize::from(slot)]
}

#[inline]
pub(super) fn member(group: GroupId, place: usize) -> Slot {
    MEMBERS[usize::from(group)][place]
}

/// The members of `group` that `mask` selects.
#[inline]
pub(super) fn members(group: GroupId, mask: u16) -> impl Iterator<Item = Slot> {
    DigitSet::from_bits(mask).iter().map(move |place| member(group, place.index()))
}

#[inline]
pub(super) fn slot_of(candidate: Candidate) -> Slot {
    (9 * candidate.cell.index() + candidate.digit.index()) as Slot
}

#[inline]
pub(super) fn candidate_at(slot: Slot) -> Candidate {
    Candidate::new(Cell::at(usize::from(slot / 9)), Digit::at(usize::from(slot % 9)))
}

pub(super) fn group_at(group: GroupId) -> Group {
    match usize::from(group).checked_sub(81) {
        None => Group::Cell(Cell::at(usize::from(group))),
        Some(index) => Group::House(House::at(index / 9), Digit::at(index % 9)),
    }
}

/// Whether exactly one bit is set. Portable builds have no instruction to count them.
#[inline]
pub(super) fn is_single(mask: u16) -> bool {
    (mask ^ mask.wrapping_sub(1)) > mask.wrapping_sub(1)
}

#[inline]
pub(super) fn is_pair(mask: u16) -> bool {
    is_single(mask & mask.wrapping_sub(1))
}

/// The candidates left in each group.
#[derive(Clone)]
pub(super) struct Board([u16; GROUPS]);

impl Board {
    pub(super) fn new(candidates: impl Fn(Cell) -> DigitSet) -> Self {
        let mut masks = [0; GROUPS];
        for cell in Cell::all() {
            for digit in candidates(cell) {
                for seat in seats(slot_of(Candidate::new(cell, digit))) {
                    masks[usize::from(seat.group)] |= seat.bit;
                }
            }
        }
        Self(masks)
    }

    #[inline]
    pub(super) fn mask(&self, group: GroupId) -> u16 {
        self.0[usize::from(group)]
    }

    #[inline]
    pub(super) fn members(&self, group: GroupId) -> impl Iterator<Item = Slot> + use<> {
        members(group, self.mask(group))
    }

    /// Takes a candidate out of one of its groups, and returns what is left there.
    #[inline]
    pub(super) fn vacate(&mut self, seat: Seat) -> u16 {
        let mask = &mut self.0[usize::from(seat.group)];
        *mask &= !seat.bit;
        *mask
    }

    pub(super) fn remove(&mut self, slot: Slot) {
        for &seat in seats(slot) {
            self.vacate(seat);
        }
    }
}
