//! The patterns that a branch may use. All say the same: n groups fit inside n others, and so fill them.

use super::Pattern;
use super::board::{self, Board, GroupId, Slot, house_group};
use crate::HouseKind;

/// One occurrence of a [`Pattern`].
#[derive(Clone, Copy)]
pub(super) struct Confinement {
    pub(super) pattern: Pattern,
    base: [GroupId; 2],
    cover: [GroupId; 2],
}

/// The finders, in the order in which a branch tries them. Each lists only patterns that remove something.
pub(super) const FINDERS: [fn(&Board, &mut Vec<Confinement>); 4] =
    [locked_candidates, hidden_pairs, naked_pairs, x_wings];

const HOUSE_ORDER: [HouseKind; 3] = [HouseKind::Box, HouseKind::Column, HouseKind::Row];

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
    pub(super) fn victims(&self, board: &Board) -> impl Iterator<Item = Slot> {
        outside(board, self.cover(), self.base())
    }

    /// The candidates of an earlier board that had to go before the pattern appeared.
    pub(super) fn obstacles(&self, earlier: &Board) -> impl Iterator<Item = Slot> {
        outside(earlier, self.base(), self.cover())
    }
}

fn outside(board: &Board, groups: &[GroupId], others: &[GroupId]) -> impl Iterator<Item = Slot> {
    let members = groups.iter().flat_map(|&group| board.members(group));
    members.filter(|&slot| !board::seats(slot).iter().any(|seat| others.contains(&seat.group)))
}

fn locked_candidates(board: &Board, found: &mut Vec<Confinement>) {
    const ACROSS: u16 = 0b111;
    const DOWN: u16 = 0b1_001_001;
    let mut sweep = |pattern, line| {
        for index in 0..27 {
            let (house, third) = (index / 3, index % 3);
            let (kind, cover_kind, cover, inside, cover_inside) = match (pattern, line) {
                (Pattern::Pointing, HouseKind::Column) => {
                    (HouseKind::Box, line, house % 3 * 3 + third, DOWN << third, ACROSS << (house / 3 * 3))
                }
                (Pattern::Pointing, _) => {
                    (HouseKind::Box, line, house / 3 * 3 + third, ACROSS << (3 * third), ACROSS << (house % 3 * 3))
                }
                (_, HouseKind::Column) => {
                    (line, HouseKind::Box, house / 3 + 3 * third, ACROSS << (3 * third), DOWN << (house % 3))
                }
                _ => (line, HouseKind::Box, house / 3 * 3 + third, ACROSS << (3 * third), ACROSS << (house % 3 * 3)),
            };
            for digit in 0..9 {
                let (base, cover) = (house_group(kind, house, digit), house_group(cover_kind, cover, digit));
                let mask = board.mask(base);
                if (mask != 0) & (mask & !inside == 0) & (board.mask(cover) & !cover_inside != 0) {
                    found.push(Confinement { pattern, base: [base; 2], cover: [cover; 2] });
                }
            }
        }
    };
    for pattern in [Pattern::Pointing, Pattern::Claiming] {
        sweep(pattern, HouseKind::Column);
        sweep(pattern, HouseKind::Row);
    }
}

/// The nine digit groups and the nine cell groups of each house.
fn houses() -> impl Iterator<Item = ([GroupId; 9], [GroupId; 9])> {
    HOUSE_ORDER.into_iter().flat_map(|kind| {
        (0..9).map(move |index| {
            let digits: [GroupId; 9] = std::array::from_fn(|digit| house_group(kind, index, digit));
            (digits, std::array::from_fn(|place| board::member(digits[0], place) / 9))
        })
    })
}

fn hidden_pairs(board: &Board, found: &mut Vec<Confinement>) {
    for (digits, cells) in houses() {
        // With four empty cells it is a naked pair.
        if cells.iter().filter(|&&cell| board.mask(cell) != 0).count() > 4 {
            pairs(board, Pattern::HiddenPair, &digits, &cells, found);
        }
    }
}

fn naked_pairs(board: &Board, found: &mut Vec<Confinement>) {
    for (digits, cells) in houses() {
        pairs(board, Pattern::NakedPair, &cells, &digits, found);
    }
}

fn x_wings(board: &Board, found: &mut Vec<Confinement>) {
    for kinds in [[HouseKind::Column, HouseKind::Row], [HouseKind::Row, HouseKind::Column]] {
        for digit in 0..9 {
            let [bases, covers] = kinds.map(|kind| std::array::from_fn(|index| house_group(kind, index, digit)));
            pairs(board, Pattern::XWing, &bases, &covers, found);
        }
    }
}

/// Member `i` of each of `bases` lies in `covers[i]`.
fn pairs(board: &Board, pattern: Pattern, bases: &[GroupId; 9], covers: &[GroupId; 9], found: &mut Vec<Confinement>) {
    let masks = bases.map(|base| board.mask(base));
    for (second, &mask) in masks.iter().enumerate().filter(|&(_, &mask)| board::is_pair(mask)) {
        for first in (0..second).filter(|&first| masks[first] == mask) {
            let cover = [mask.trailing_zeros(), mask.ilog2()].map(|place| covers[place as usize]);
            if !cover.iter().all(|&group| board::is_pair(board.mask(group))) {
                found.push(Confinement { pattern, base: [bases[first], bases[second]], cover });
            }
        }
    }
}
