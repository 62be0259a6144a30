//! What the two geometries have in common.

use std::fmt::Debug;
use std::ops::IndexMut;

use super::bits::{CellBits, CellIndex};
use crate::rules::HouseKind::{Box, Column, Diagonal, Region, Row, Window};
use crate::rules::{Digit, DigitSet, House, HouseKind, Rules};

/// In the order in which a person scans them.
pub(crate) const EVERY_KIND: &[HouseKind] = &[Box, Region, Row, Column, Window, Diagonal];
pub(crate) const LINES: &[HouseKind] = &[Row, Column];
/// The houses that take the part of boxes in a pattern: all but the lines.
pub(crate) const BLOCKS: &[HouseKind] = &[Box, Region, Window, Diagonal];

#[inline]
pub(crate) fn is_line(house: House) -> bool {
    matches!(house.kind(), Row | Column)
}

pub(crate) trait Geometry: Clone + 'static {
    type Cell: CellIndex;
    type Cells: CellBits<Cell = Self::Cell>;
    type Grid: Clone + Debug + Eq;
    /// An array by [`CellIndex::index`].
    type PerCell<T: Copy>: Copy + IndexMut<usize, Output = T>;
    /// An array by digit, or by place in a house. It may be longer than the size.
    type PerDigit<T: Copy>: Copy + IndexMut<usize, Output = T> + AsRef<[T]> + AsMut<[T]>;
    /// Words with a bit for each house.
    type HouseBits: Copy + Default + AsRef<[u64]> + AsMut<[u64]>;

    const CLASSIC: bool;
    /// The length of a `PerCell`.
    const CELLS: usize;
    /// The length of a `PerDigit`.
    const DIGITS: usize;

    fn per_cell<T: Copy>(value: T) -> Self::PerCell<T>;
    fn per_digit<T: Copy>(value: T) -> Self::PerDigit<T>;
    fn get(grid: &Self::Grid, cell: Self::Cell) -> Option<Digit>;
    fn set(grid: &mut Self::Grid, cell: Self::Cell, digit: Digit);

    fn rules(&self) -> &Rules;
    fn size(&self) -> usize;
    fn board(&self) -> Self::Cells;
    /// In the order of [`Rules::houses`].
    fn houses(&self) -> &[House];
    fn houses_of_kind(&self, kind: HouseKind) -> &[House];
    /// Rows, columns, the box or region, then any others.
    fn houses_of(&self, cell: Self::Cell) -> &[House];
    fn cells_of(&self, house: House) -> Self::Cells;
    /// A house's cells in reading order.
    fn members(&self, house: House) -> &[Self::Cell];
    /// The cells that share a house or a cage with this one.
    fn peers(&self, cell: Self::Cell) -> Self::Cells;

    /// The houses of a kind that share several cells with `base`, each with the base's cells inside it and outside.
    /// Two lines never count as crossing.
    fn crossings(&self, base: House, kind: HouseKind) -> impl Iterator<Item = (House, &[Self::Cell], &[Self::Cell])>;

    #[inline]
    fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size() as u8)
    }

    /// The rows and the columns of each grid: only a samurai has several.
    #[inline]
    fn grids(&self) -> impl Iterator<Item = [&[House]; 2]> {
        let [rows, columns] = [Row, Column].map(|kind| self.houses_of_kind(kind).chunks_exact(self.size()));
        rows.zip(columns).map(<[_; 2]>::from)
    }
}
