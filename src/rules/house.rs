use std::fmt;

/// Cells that hold each digit exactly once. It means something only to the [`Rules`](super::Rules) that gave it.
///
/// It is written `r3`, `c4`, `b5` (a box or a region), `d1` or `w2`. A samurai's lines, diagonals and windows also
/// name their grid: `g2r3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    index: u8,
    kind: HouseKind,
    number: u8,
    grid: u8,
}

/// The kinds of house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// Cells across.
    Row,
    /// Cells down.
    Column,
    /// A rectangle of cells.
    Box,
    /// A jigsaw's piece, in place of a box.
    Region,
    /// Number 1 goes down from the top left corner, and number 2 from the top right.
    Diagonal,
    /// One of a windoku's four shaded squares.
    Window,
}

impl House {
    /// What shape of house this is.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// From 1: a line's row or column on the board, or else the place in reading order among those of its kind.
    #[inline]
    pub const fn number(self) -> u8 {
        self.number
    }

    /// Which of a samurai's five grids has it, from 1 in reading order. Its boxes are counted over the whole board.
    #[inline]
    pub const fn grid(self) -> Option<u8> {
        if self.grid == 0 { None } else { Some(self.grid) }
    }

    /// The place in [`Rules::houses`](super::Rules::houses).
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// The same house of a classic grid, if this is one of the classic rules' houses.
    #[inline]
    pub fn classic(self) -> Option<crate::House> {
        (self.index < 27).then(|| crate::House::at(self.index())).filter(|&house| Self::from(house) == self)
    }

    /// `grid` is 0 for none.
    #[inline]
    pub(crate) const fn new(index: usize, kind: HouseKind, number: usize, grid: usize) -> Self {
        Self { index: index as u8, kind, number: number as u8, grid: grid as u8 }
    }
}

impl From<crate::HouseKind> for HouseKind {
    #[inline]
    fn from(kind: crate::HouseKind) -> Self {
        match kind {
            crate::HouseKind::Row => Self::Row,
            crate::HouseKind::Column => Self::Column,
            crate::HouseKind::Box => Self::Box,
        }
    }
}

impl From<crate::House> for House {
    #[inline]
    fn from(house: crate::House) -> Self {
        Self::new(house.index(), house.kind().into(), house.number().into(), 0)
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.kind {
            HouseKind::Row => 'r',
            HouseKind::Column => 'c',
            HouseKind::Box | HouseKind::Region => 'b',
            HouseKind::Diagonal => 'd',
            HouseKind::Window => 'w',
        };
        self.grid().map_or(Ok(()), |grid| write!(f, "g{grid}"))?;
        write!(f, "{letter}{}", self.number)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
