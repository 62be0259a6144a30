use std::fmt;

use crate::{Cell, CellSet};

/// How the pattern of givens repeats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// It need not.
    #[default]
    None,
    /// Under a half turn, as in most newspapers.
    Rotational,
    /// Under a quarter turn.
    QuarterTurn,
    /// From left to right.
    Mirror,
    /// Across the diagonal from the top left corner.
    Diagonal,
    /// Under every turn and reflection of the square.
    Full,
}

/// Takes a row and a column, each from 0 to 8, to another.
type Motion = fn(usize, usize) -> (usize, usize);

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] =
        &[Self::None, Self::Rotational, Self::QuarterTurn, Self::Mirror, Self::Diagonal, Self::Full];

    /// The name used in options, such as `quarter-turn`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotational => "rotational",
            Self::QuarterTurn => "quarter-turn",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
            Self::Full => "full",
        }
    }

    /// The symmetry with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|symmetry| symmetry.id() == id)
    }

    /// The sets of cells that are given, or left blank, together.
    pub(super) fn orbits(self) -> Vec<CellSet> {
        let motions: &[Motion] = match self {
            Self::None => &[],
            Self::Rotational => &[|row, column| (8 - row, 8 - column)],
            Self::QuarterTurn => &[|row, column| (column, 8 - row)],
            Self::Mirror => &[|row, column| (row, 8 - column)],
            Self::Diagonal => &[|row, column| (column, row)],
            Self::Full => &[|row, column| (column, 8 - row), |row, column| (column, row)],
        };
        let orbit = |start| {
            let (mut orbit, mut pending) = (CellSet::EMPTY, CellSet::of(start));
            while let Some(cell) = pending.first() {
                orbit.insert(cell);
                let images = motions.iter().map(|motion| motion(cell.row_index(), cell.column_index()));
                pending = (pending | images.map(|(row, column)| Cell::at(9 * row + column)).collect()) - orbit;
            }
            (orbit.first() == Some(start)).then_some(orbit)
        };
        Cell::all().filter_map(orbit).collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
