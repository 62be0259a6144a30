use std::fmt;

use super::CellSet;

/// A row, a column or a box. It is written `r3`, `c4` or `b5`; boxes are counted in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

/// The three kinds of house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
    /// Three cells by three.
    Box,
}

static CELLS: [CellSet; 27] = {
    const ROW: u128 = 0x1FF;
    const COLUMN: u128 = ((1 << 81) - 1) / ROW;
    const BOX: u128 = 0b111 | 0b111 << 9 | 0b111 << 18;
    let mut cells = [CellSet::EMPTY; 27];
    let mut i = 0;
    while i < 9 {
        cells[i] = CellSet::from_bits(ROW << (9 * i));
        cells[9 + i] = CellSet::from_bits(COLUMN << i);
        cells[18 + i] = CellSet::from_bits(BOX << (i / 3 * 27 + i % 3 * 3));
        i += 1;
    }
    cells
};

impl House {
    /// The rows, then the columns, then the boxes.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..27).map(Self)
    }

    /// Whether this is a row, a column or a box.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 {
            0..9 => HouseKind::Row,
            9..18 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// The house's number among those of its kind, 1 to 9.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 % 9 + 1
    }

    /// Its nine cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    /// The house of this kind with an index from 0 to 8.
    #[inline]
    pub(crate) const fn of(kind: HouseKind, index: usize) -> Self {
        Self::at(9 * kind as usize + index)
    }

    /// The place in [`House::all`], 0 to 26.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", ['r', 'c', 'b'][self.kind() as usize], self.number())
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
