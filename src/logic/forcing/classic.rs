//! The 324 groups of a classic grid, in constant tables.

use std::sync::LazyLock;

use super::seating::{Crossing, GroupId, Seat, Seating, Slot, crossings};
use crate::logic::geometry::Classic;
use crate::{Cell, House, HouseKind};

pub(super) const SLOTS: usize = 729;
pub(super) const GROUPS: usize = 324;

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

const fn house_group(kind: HouseKind, index: usize, digit: usize) -> GroupId {
    (81 + 9 * House::of(kind, index).index() + digit) as GroupId
}

impl Seating for Classic {
    type Geometry = Self;
    type PerGroup = [u16; GROUPS];
    type PerSlot = [u16; SLOTS];
    type SlotBits = [u64; (SLOTS + 1).div_ceil(64)];

    const NO_SLOTS: Self::SlotBits = [0; _];

    #[inline]
    fn geometry(&self) -> &Self {
        self
    }

    #[inline]
    fn per_group(&self) -> [u16; GROUPS] {
        [0; GROUPS]
    }

    #[inline]
    fn per_slot(&self) -> [u16; SLOTS] {
        [0; SLOTS]
    }

    #[inline]
    fn seats(&self, slot: Slot) -> &[Seat] {
        &SEATS[usize::from(slot)]
    }

    #[inline]
    fn member(&self, group: GroupId, place: usize) -> Slot {
        MEMBERS[usize::from(group)][place]
    }

    #[inline]
    fn caged(&self, _: Slot) -> impl Iterator<Item = Slot> {
        std::iter::empty()
    }

    fn crossings(&self) -> &[Crossing] {
        static CROSSINGS: LazyLock<Vec<Crossing>> = LazyLock::new(|| crossings(&Classic));
        &CROSSINGS
    }
}
