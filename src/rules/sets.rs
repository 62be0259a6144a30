//! Sets of digits and of cells. `|`, `&`, `^` and `-` are the set operations.
//!
//! What a set leaves out depends on the rules: take it from [`Rules::digits`](super::Rules::digits) or
//! [`Rules::cells`](super::Rules::cells).

use std::array::from_fn;
use std::cmp::Ordering;
use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub, SubAssign};

use super::{Cell, Digit};
use crate::grid::{bit_set, operator};

bit_set!(
    /// A set of digits. `ALL` and `!` reach to 16, whatever the puzzle's size.
    DigitSet, Digits, Digit, u16, 16
);

impl DigitSet {
    /// The digits from 1 to `size`.
    #[inline]
    pub(crate) const fn up_to(size: u8) -> Self {
        Self(((1u32 << size) - 1) as u16)
    }

    /// The sum of the face values.
    #[inline]
    pub fn sum(self) -> u16 {
        self.iter().map(|digit| u16::from(digit.get())).sum()
    }

    /// Those of its digits that a classic grid has.
    #[inline]
    pub const fn classic(self) -> crate::DigitSet {
        crate::DigitSet::from_bits(self.0)
    }
}

impl From<crate::DigitSet> for DigitSet {
    #[inline]
    fn from(digits: crate::DigitSet) -> Self {
        Self(digits.bits())
    }
}

const WORDS: usize = Cell::SLOTS.div_ceil(64);

/// A set of cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; WORDS]);

/// The members of a set, in reading order.
#[derive(Clone, Debug)]
pub struct Cells {
    words: [u64; WORDS],
    word: usize,
}

impl CellSet {
    /// The set with no member.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The set with this one member.
    #[inline]
    pub const fn of(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.insert(cell);
        set
    }

    /// Whether `cell` is a member.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0[cell.slot() / 64] >> (cell.slot() % 64) & 1 != 0
    }

    /// Adds `cell`.
    #[inline]
    pub const fn insert(&mut self, cell: Cell) {
        self.0[cell.slot() / 64] |= 1 << (cell.slot() % 64);
    }

    /// Takes `cell` out.
    #[inline]
    pub const fn remove(&mut self, cell: Cell) {
        self.0[cell.slot() / 64] &= !(1 << (cell.slot() % 64));
    }

    /// The number of members.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there is no member.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether every member is also in `other`.
    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Whether the sets share a member.
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The first member in reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The member, if there is exactly one.
    #[inline]
    pub fn only(self) -> Option<Cell> {
        let mut cells = self.iter();
        cells.next().filter(|_| cells.next().is_none())
    }

    /// The members, in reading order.
    #[inline]
    pub const fn iter(self) -> Cells {
        Cells { words: self.0, word: 0 }
    }

    /// Those of its cells that a classic grid has.
    #[inline]
    pub fn classic(self) -> crate::CellSet {
        self.iter().filter_map(Cell::classic).collect()
    }

    /// The cells of some rows in some columns, each counted from 0.
    pub(crate) fn rectangle(top: usize, left: usize, rows: usize, columns: usize) -> Self {
        let mut set = Self::EMPTY;
        (top..top + rows).for_each(|row| set.insert_run(Cell::at(row, left), (1 << columns) - 1));
        set
    }

    /// Adds the cells from `start` onwards that `bits` marks.
    #[inline]
    fn insert_run(&mut self, start: Cell, bits: u32) {
        let (word, run) = (start.slot() / 64, u128::from(bits) << (start.slot() % 64));
        self.0[word] |= run as u64;
        if let Some(next) = self.0.get_mut(word + 1) {
            *next |= (run >> 64) as u64;
        }
    }
}

impl From<crate::CellSet> for CellSet {
    #[inline]
    fn from(cells: crate::CellSet) -> Self {
        let mut set = Self::EMPTY;
        (0..9).for_each(|row| set.insert_run(Cell::at(row, 0), (cells.bits() >> (9 * row)) as u32 & 0x1FF));
        set
    }
}

/// As numbers whose last cell is the highest bit, which is how classic sets are ordered.
impl Ord for CellSet {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.iter().rev().cmp(other.0.iter().rev())
    }
}

impl PartialOrd for CellSet {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while *self.words.get(self.word)? == 0 {
            self.word += 1;
        }
        let bits = self.words[self.word];
        self.words[self.word] = bits & (bits - 1);
        Some(Cell::in_slot(64 * self.word + bits.trailing_zeros() as usize))
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl FromIterator<Cell> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

operator!(CellSet, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| from_fn(|i| a[i] | b[i]));
operator!(CellSet, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| from_fn(|i| a[i] & b[i]));
operator!(CellSet, Sub::sub, SubAssign::sub_assign, |a, b| from_fn(|i| a[i] & !b[i]));
operator!(CellSet, BitXor::bitxor, |a, b| from_fn(|i| a[i] ^ b[i]));
