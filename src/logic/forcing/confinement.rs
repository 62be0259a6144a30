//! The patterns that a branch may use. All say the same: n groups fit inside n others, and so fill them.

use super::groups::{self, Groups};
use super::proof::Pattern;
use super::seating::{Crossing, GroupId, Seating, Slot};
use crate::logic::geometry::{CellIndex, Geometry};
use crate::rules::House;
use crate::rules::HouseKind::{Box, Column, Diagonal, Region, Row, Window};

/// One occurrence of a [`Pattern`].
#[derive(Clone, Copy)]
pub(super) struct Confinement {
    pub(super) pattern: Pattern,
    base: [GroupId; 2],
    cover: [GroupId; 2],
}

type Finder<S> = fn(&Groups<S>, &mut Vec<Confinement>);

/// The finders, in the order in which a branch tries them. Each lists only patterns that remove something.
pub(super) fn finders<S: Seating>() -> [Finder<S>; 4] {
    [locked_candidates, hidden_pairs, naked_pairs, x_wings]
}

impl Confinement {
    fn size(&self) -> usize {
        if matches!(self.pattern, Pattern::Pointing | Pattern::Claiming) { 1 } else { 2 }
    }

    pub(super) fn base(&self) -> &[GroupId] {
        &self.base[..self.size()]
    }

    pub(super) fn cover(&self) -> &[GroupId] {
        &self.cover[..self.size()]
    }

    /// The candidates that the pattern removes.
    pub(super) fn victims<S: Seating>(&self, groups: &Groups<S>) -> impl Iterator<Item = Slot> {
        outside(groups, self.cover(), self.base())
    }

    /// The candidates of earlier groups that had to go before the pattern appeared.
    pub(super) fn obstacles<S: Seating>(&self, earlier: &Groups<S>) -> impl Iterator<Item = Slot> {
        outside(earlier, self.base(), self.cover())
    }
}

fn outside<S: Seating>(groups: &Groups<S>, these: &[GroupId], others: &[GroupId]) -> impl Iterator<Item = Slot> {
    let members = these.iter().flat_map(|&group| groups.members(group));
    members.filter(|&slot| !groups.seating.seats(slot).iter().any(|seat| others.contains(&seat.group)))
}

fn locked_candidates<S: Seating>(groups: &Groups<S>, found: &mut Vec<Confinement>) {
    for &Crossing { pattern, base, cover, in_base, in_cover } in groups.seating.crossings() {
        for digit in 0..groups.seating.geometry().size() {
            let (base, cover) = (S::house_group(base, digit), S::house_group(cover, digit));
            let mask = groups.mask(base);
            if (mask != 0) & (mask & !in_base == 0) & (groups.mask(cover) & !in_cover != 0) {
                found.push(Confinement { pattern, base: [base; 2], cover: [cover; 2] });
            }
        }
    }
}

fn houses<G: Geometry>(geometry: &G) -> impl Iterator<Item = House> {
    [Box, Region, Column, Row, Window, Diagonal].into_iter().flat_map(|kind| geometry.houses_of_kind(kind)).copied()
}

fn hidden_pairs<S: Seating>(groups: &Groups<S>, found: &mut Vec<Confinement>) {
    let geometry = groups.seating.geometry();
    for house in houses(geometry) {
        let cells = geometry.members(house);
        // With four empty cells it is a naked pair.
        if cells.iter().filter(|&&cell| groups.of_cell(cell) != 0).count() > 4 {
            let digit = |digit| S::house_group(house, digit);
            pairs(groups, Pattern::HiddenPair, digit, |place| cells[place].index() as GroupId, found);
        }
    }
}

fn naked_pairs<S: Seating>(groups: &Groups<S>, found: &mut Vec<Confinement>) {
    let geometry = groups.seating.geometry();
    for house in houses(geometry) {
        let cells = geometry.members(house);
        let digit = |digit| S::house_group(house, digit);
        pairs(groups, Pattern::NakedPair, |place| cells[place].index() as GroupId, digit, found);
    }
}

fn x_wings<S: Seating>(groups: &Groups<S>, found: &mut Vec<Confinement>) {
    let geometry = groups.seating.geometry();
    for [bases, covers] in geometry.grids().flat_map(|[rows, columns]| [[columns, rows], [rows, columns]]) {
        for digit in 0..geometry.size() {
            let base = |line: usize| S::house_group(bases[line], digit);
            pairs(groups, Pattern::XWing, base, |line| S::house_group(covers[line], digit), found);
        }
    }
}

/// There are as many bases as digits, and member `i` of each lies in `cover(i)`.
#[inline]
fn pairs<S: Seating>(
    groups: &Groups<S>,
    pattern: Pattern,
    base: impl Fn(usize) -> GroupId,
    cover: impl Fn(usize) -> GroupId,
    found: &mut Vec<Confinement>,
) {
    let mut masks = S::Geometry::per_digit(0);
    (0..groups.seating.geometry().size()).for_each(|i| masks[i] = groups.mask(base(i)));
    for (second, &mask) in masks.as_ref().iter().enumerate().filter(|&(_, &mask)| groups::is_pair(mask)) {
        for first in (0..second).filter(|&first| masks[first] == mask) {
            let cover = [mask.trailing_zeros(), mask.ilog2()].map(|place| cover(place as usize));
            if !cover.iter().all(|&group| groups::is_pair(groups.mask(group))) {
                found.push(Confinement { pattern, base: [base(first), base(second)], cover });
            }
        }
    }
}
