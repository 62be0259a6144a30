//! The groups of any rules, worked out for one search.

use std::rc::Rc;

use super::seating::{Crossing, GroupId, Seat, Seating, Slot, crossings, places};
use crate::logic::geometry::{EVERY_KIND, General, Geometry};
use crate::logic::position::Position;
use crate::logic::sums::{Sum, Sums, Terms};
use crate::rules::{Cell, CellSet};

const DIGITS: usize = General::DIGITS;
const SLOTS: usize = General::CELLS * DIGITS;

#[derive(Clone)]
pub(super) struct GeneralSeating(Rc<Tables>);

struct Tables {
    geometry: General,
    seats: Vec<Seat>,
    /// Where each slot's seats start. Only the position's candidates have any.
    starts: Vec<u32>,
    members: Vec<[Slot; DIGITS]>,
    /// For each cell, the peers that share no house with it.
    caged: Vec<Vec<Cell>>,
    crossings: Vec<Crossing>,
    sums: Vec<(Sum, Terms)>,
}

impl GeneralSeating {
    pub(super) fn new(position: &Position<General>) -> Self {
        let geometry = position.geometry.clone();
        let (mut seats, mut starts) = (Vec::new(), Vec::with_capacity(SLOTS + 1));
        let mut members = vec![[0; DIGITS]; General::CELLS + DIGITS * geometry.houses().len()];
        let mut caged = vec![Vec::new(); General::CELLS];
        for cell in position.empty_cells() {
            let mut met = CellSet::of(cell);
            let mut in_houses = Vec::new();
            for house in
                EVERY_KIND.iter().flat_map(|&kind| position.houses_of(cell).filter(move |house| house.kind() == kind))
            {
                let bit = places(&geometry, house, |other| other == cell);
                in_houses.push((house, bit, places(&geometry, house, |other| !met.contains(other))));
                met |= geometry.cells_of(house);
            }
            caged[cell.slot()] = ((geometry.peers(cell) & position.empty_cells()) - met).iter().collect();
            for digit in position.candidates(cell).iter().map(|digit| digit.index()) {
                let (slot, start) = (DIGITS * cell.slot() + digit, seats.len());
                starts.resize(slot + 1, start as u32);
                seats.push(Seat { group: cell.slot() as GroupId, bit: 1 << digit, rivals: !(1 << digit) });
                let seat = |&(house, bit, rivals)| Seat { group: Self::house_group(house, digit), bit, rivals };
                seats.extend(in_houses.iter().map(seat));
                for seat in &seats[start..] {
                    members[usize::from(seat.group)][seat.bit.trailing_zeros() as usize] = slot as Slot;
                }
            }
        }
        starts.resize(SLOTS + 1, seats.len() as u32);
        let sums = if geometry.rules().cages().is_empty() { Vec::new() } else { Sums::new(position).into_plain() };
        Self(Rc::new(Tables { crossings: crossings(&geometry), geometry, seats, starts, members, caged, sums }))
    }
}

impl Seating for GeneralSeating {
    type Geometry = General;
    type PerGroup = Vec<u16>;
    type PerSlot = Vec<u16>;
    /// No board has more candidates than an empty one of 16×16.
    type SlotBits = [u64; DIGITS.pow(3) / 64 + 1];

    const NO_SLOTS: Self::SlotBits = [0; _];

    #[inline]
    fn geometry(&self) -> &General {
        &self.0.geometry
    }

    fn per_group(&self) -> Vec<u16> {
        vec![0; self.0.members.len()]
    }

    fn per_slot(&self) -> Vec<u16> {
        vec![0; SLOTS]
    }

    #[inline]
    fn seats(&self, slot: Slot) -> &[Seat] {
        let slot = usize::from(slot);
        &self.0.seats[self.0.starts[slot] as usize..self.0.starts[slot + 1] as usize]
    }

    #[inline]
    fn member(&self, group: GroupId, place: usize) -> Slot {
        self.0.members[usize::from(group)][place]
    }

    #[inline]
    fn caged(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        let peers = &self.0.caged[usize::from(Self::cell_group(slot))];
        peers.iter().map(move |peer| (DIGITS * peer.slot() + Self::digit_index(slot)) as Slot)
    }

    fn crossings(&self) -> &[Crossing] {
        &self.0.crossings
    }

    fn sums(&self) -> &[(Sum, Terms)] {
        &self.0.sums
    }
}
