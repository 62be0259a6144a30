//! Candidates as members of groups (each cell, and each digit in each house), so that one rule covers all singles.

use std::ops::IndexMut;

use super::proof::{Group, Pattern};
use crate::logic::geometry::{BLOCKS, CellIndex, Geometry};
use crate::logic::sums::{Sum, Terms};
use crate::rules::{Candidate, Digit, House, HouseKind};

/// A candidate's number: its cell's index times the geometry's digits, plus its digit's index.
pub(super) type Slot = u16;
/// A group's number. The cells come first.
pub(super) type GroupId = u16;

/// No candidate is in more groups, even where a samurai's grids meet.
pub(super) const MOST_SEATS: usize = 12;

/// A candidate's place in one of its groups.
#[derive(Clone, Copy)]
pub(crate) struct Seat {
    pub(super) group: GroupId,
    pub(super) bit: u16,
    /// The group's other members, without those that an earlier seat already shares.
    pub(super) rivals: u16,
}

/// Two houses that share some cells, with the places of those in each.
pub(crate) struct Crossing {
    pub(super) pattern: Pattern,
    pub(super) base: House,
    pub(super) cover: House,
    pub(super) in_base: u16,
    pub(super) in_cover: u16,
}

/// The groups of a geometry.
pub(crate) trait Seating: Clone + 'static {
    type Geometry: Geometry;
    type PerGroup: Clone + IndexMut<usize, Output = u16>;
    type PerSlot: IndexMut<usize, Output = u16>;
    /// Words with a bit for each slot, and one more.
    type SlotBits: IndexMut<usize, Output = u64>;

    const NO_SLOTS: Self::SlotBits;

    fn geometry(&self) -> &Self::Geometry;
    fn per_group(&self) -> Self::PerGroup;
    fn per_slot(&self) -> Self::PerSlot;
    /// Cell, box, row, column, then any others: the order in which implications are followed.
    fn seats(&self, slot: Slot) -> &[Seat];
    fn member(&self, group: GroupId, place: usize) -> Slot;
    /// The same digit in the cells that only a cage makes peers.
    fn caged(&self, slot: Slot) -> impl Iterator<Item = Slot>;
    fn crossings(&self) -> &[Crossing];

    /// The sums that a branch must be able to make, plainest first.
    #[inline]
    fn sums(&self) -> &[(Sum, Terms)] {
        &[]
    }

    #[inline]
    fn house_group(house: House, digit: usize) -> GroupId {
        (Self::Geometry::CELLS + Self::Geometry::DIGITS * house.index() + digit) as GroupId
    }

    #[inline]
    fn cell_group(slot: Slot) -> GroupId {
        slot / Self::Geometry::DIGITS as u16
    }

    #[inline]
    fn digit_index(slot: Slot) -> usize {
        usize::from(slot) % Self::Geometry::DIGITS
    }

    #[inline]
    fn slot_of(candidate: Candidate) -> Slot {
        let cell = <Self::Geometry as Geometry>::Cell::narrow(candidate.cell);
        (Self::Geometry::DIGITS * cell.index() + candidate.digit.index()) as Slot
    }

    #[inline]
    fn candidate_at(slot: Slot) -> Candidate {
        let cell = <Self::Geometry as Geometry>::Cell::at(Self::cell_group(slot).into());
        Candidate::new(cell.into(), Digit::at(Self::digit_index(slot)))
    }

    fn group_at(&self, group: GroupId) -> Group {
        let digits = Self::Geometry::DIGITS;
        match usize::from(group).checked_sub(Self::Geometry::CELLS) {
            None => Group::Cell(<Self::Geometry as Geometry>::Cell::at(group.into()).into()),
            Some(index) => Group::House(self.geometry().houses()[index / digits], Digit::at(index % digits)),
        }
    }
}

/// Where locked candidates may appear, in the order in which a branch looks for them.
pub(super) fn crossings<G: Geometry>(geometry: &G) -> Vec<Crossing> {
    let lines = &[HouseKind::Column, HouseKind::Row][..];
    let mut crossings = Vec::new();
    for (pattern, bases, covers) in [(Pattern::Pointing, BLOCKS, lines), (Pattern::Claiming, lines, BLOCKS)] {
        for (&base, &cover) in bases.iter().flat_map(|base| covers.iter().map(move |cover| (base, cover))) {
            for &base in geometry.houses_of_kind(base) {
                for (cover, shared, _) in geometry.crossings(base, cover) {
                    let [in_base, in_cover] =
                        [base, cover].map(|house| places(geometry, house, |cell| shared.contains(&cell)));
                    crossings.push(Crossing { pattern, base, cover, in_base, in_cover });
                }
            }
        }
    }
    crossings
}

/// A bit for each place of a house whose cell is `wanted`.
pub(super) fn places<G: Geometry>(geometry: &G, house: House, wanted: impl Fn(G::Cell) -> bool) -> u16 {
    geometry.members(house).iter().enumerate().map(|(place, &cell)| u16::from(wanted(cell)) << place).sum()
}
