//! What the finders ask of a cell and of a set of cells, which the classic and the wide types both provide.

use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::rules::{Cell, CellSet};

pub(crate) trait CellIndex: Copy + Ord + Debug + Into<Cell> {
    /// The cell must be on the geometry's board.
    fn narrow(cell: Cell) -> Self;
    fn at(index: usize) -> Self;
    /// Its place in a table of cells.
    fn index(self) -> usize;
    fn row_index(self) -> usize;
    fn column_index(self) -> usize;
}

impl CellIndex for crate::Cell {
    #[inline]
    fn narrow(cell: Cell) -> Self {
        Self::at(9 * cell.row_index() + cell.column_index())
    }

    #[inline]
    fn at(index: usize) -> Self {
        Self::at(index)
    }

    #[inline]
    fn index(self) -> usize {
        self.index()
    }

    #[inline]
    fn row_index(self) -> usize {
        self.row_index()
    }

    #[inline]
    fn column_index(self) -> usize {
        self.column_index()
    }
}

impl CellIndex for Cell {
    #[inline]
    fn narrow(cell: Cell) -> Self {
        cell
    }

    #[inline]
    fn at(index: usize) -> Self {
        Self::in_slot(index)
    }

    #[inline]
    fn index(self) -> usize {
        self.slot()
    }

    #[inline]
    fn row_index(self) -> usize {
        self.row_index()
    }

    #[inline]
    fn column_index(self) -> usize {
        self.column_index()
    }
}

pub(crate) trait CellBits:
    Copy
    + Ord
    + Debug
    + Into<CellSet>
    + IntoIterator<Item = Self::Cell>
    + FromIterator<Self::Cell>
    + BitOr<Output = Self>
    + BitAnd<Output = Self>
    + Sub<Output = Self>
    + BitOrAssign
    + BitAndAssign
    + SubAssign
{
    type Cell: CellIndex;
    const EMPTY: Self;

    fn of(cell: Self::Cell) -> Self;
    fn contains(self, cell: Self::Cell) -> bool;
    fn insert(&mut self, cell: Self::Cell);
    fn remove(&mut self, cell: Self::Cell);
    fn len(self) -> usize;
    fn is_empty(self) -> bool;
    fn is_subset(self, other: Self) -> bool;
    fn intersects(self, other: Self) -> bool;
    fn first(self) -> Option<Self::Cell>;
    fn only(self) -> Option<Self::Cell>;

    #[inline]
    fn iter(self) -> Self::IntoIter {
        self.into_iter()
    }

    /// Every subset, from the empty one up.
    fn subsets(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::EMPTY), move |&subset| {
            let carry = (self - subset).first()?;
            Some(subset.iter().skip_while(|&cell| cell < carry).chain([carry]).collect())
        })
    }
}

/// Hands each method on to the set's own.
macro_rules! by_value {
    ($($method:ident($($name:ident: $type:ty)?) -> $result:ty;)*) => {$(
        #[inline]
        fn $method(self $(, $name: $type)?) -> $result {
            Self::$method(self $(, $name)?)
        }
    )*};
}

macro_rules! cell_bits {
    ($($set:ty: $cell:ty),*) => {$(
        impl CellBits for $set {
            type Cell = $cell;
            const EMPTY: Self = Self::EMPTY;

            by_value! {
                contains(cell: $cell) -> bool;
                len() -> usize;
                is_empty() -> bool;
                is_subset(other: Self) -> bool;
                intersects(other: Self) -> bool;
                first() -> Option<$cell>;
                only() -> Option<$cell>;
            }

            #[inline]
            fn of(cell: $cell) -> Self {
                Self::of(cell)
            }

            #[inline]
            fn insert(&mut self, cell: $cell) {
                Self::insert(self, cell);
            }

            #[inline]
            fn remove(&mut self, cell: $cell) {
                Self::remove(self, cell);
            }
        }
    )*};
}

cell_bits!(crate::CellSet: crate::Cell, CellSet: Cell);
