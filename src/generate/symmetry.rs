use std::fmt;
use std::sync::OnceLock;

use crate::rules::{Cell, CellSet, Rules};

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

    /// Where each of its motions takes a cell of a board with this side, always in the same order.
    pub(super) fn images(self, cell: Cell, side: u8) -> impl Iterator<Item = Cell> {
        // Of a motion's three bits, one swaps rows with columns, one reverses the rows and one the columns.
        let motions: &[u8] = match self {
            Self::None => &[0],
            Self::Rotational => &[0, 0b011],
            Self::QuarterTurn => &[0, 0b101, 0b011, 0b110],
            Self::Mirror => &[0, 0b001],
            Self::Diagonal => &[0, 0b100],
            Self::Full => &[0, 1, 2, 3, 4, 5, 6, 7],
        };
        motions.iter().map(move |motion| {
            let (row, column) = (cell.row_index(), cell.column_index());
            let (row, column) = if motion & 0b100 == 0 { (row, column) } else { (column, row) };
            let reversed = |line, bit| if motion & bit == 0 { line } else { usize::from(side) - 1 - line };
            Cell::at(reversed(row, 0b010), reversed(column, 0b001))
        })
    }

    /// The sets of cells that are given, or left blank, together.
    pub(super) fn orbits_of(self, rules: &Rules) -> Vec<CellSet> {
        let is_first = |&cell: &Cell| self.images(cell, rules.side()).all(|image| image >= cell);
        rules.cells().iter().filter(is_first).map(|cell| self.images(cell, rules.side()).collect()).collect()
    }

    /// The same for a classic grid.
    pub(super) fn orbits(self) -> &'static [crate::CellSet] {
        static ORBITS: [OnceLock<Vec<crate::CellSet>>; Symmetry::ALL.len()] = [const { OnceLock::new() }; _];
        ORBITS[self as usize]
            .get_or_init(|| self.orbits_of(Rules::classic()).into_iter().map(CellSet::classic).collect())
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
