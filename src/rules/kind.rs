//! The names that puzzles go by.

use std::fmt;

use super::Rules;

/// A kind of Sudoku. Kinds combine, as in a diagonal killer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Rows, columns and boxes alone, at any size.
    Classic,
    /// Both long diagonals are houses.
    Diagonal,
    /// The four inner windows are houses.
    Windoku,
    /// Regions in place of boxes.
    Jigsaw,
    /// Cages.
    Killer,
    /// Five grids that share their corner boxes.
    Samurai,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Classic, Self::Diagonal, Self::Windoku, Self::Jigsaw, Self::Killer, Self::Samurai];

    /// The name used in options and records, such as `killer`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
            Self::Samurai => "samurai",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// A set of kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Kinds(u8);

impl Kinds {
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn contains(self, kind: Kind) -> bool {
        self.0 & 1 << kind as u8 != 0
    }

    pub(crate) const fn insert(&mut self, kind: Kind) {
        self.0 |= 1 << kind as u8;
    }
}

impl Rules {
    /// The kinds that these rules combine. With nothing but rows, columns and boxes, that is [`Kind::Classic`].
    pub fn kinds(&self) -> Vec<Kind> {
        let holds = [
            (Kind::Diagonal, self.has_diagonals()),
            (Kind::Windoku, self.has_windows()),
            (Kind::Jigsaw, self.box_shape().is_none()),
            (Kind::Killer, !self.cages().is_empty()),
            (Kind::Samurai, self.is_samurai()),
        ];
        let kinds: Vec<_> = holds.into_iter().filter_map(|(kind, holds)| holds.then_some(kind)).collect();
        if kinds.is_empty() { vec![Kind::Classic] } else { kinds }
    }
}
