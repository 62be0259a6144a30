//! A known sum, with how it is known.

use crate::rules::{CellSet, House};

/// The digits of the `added` cells, less those of the `subtracted` ones, make `total`.
///
/// All these cells are empty, and at least one is added. Digits already placed are allowed for in the total.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sum {
    pub(crate) added: CellSet,
    pub(crate) subtracted: CellSet,
    pub(crate) total: i32,
    pub(crate) source: Source,
}

/// Cages go by their place in the rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    Cage(usize),
    /// The rule of 45: separate houses, less separate cages. The innies are the houses' cells that those cages leave,
    /// and the outies the cages' cells beyond the houses.
    Houses {
        houses: Vec<House>,
        cages: Vec<usize>,
    },
    /// One sum less another, whose cells are a part of its own and of one cage.
    Split {
        whole: Box<Sum>,
        part: Box<Sum>,
    },
}

impl Sum {
    /// With nothing `added`, the two sides change places.
    pub(super) fn new(added: CellSet, subtracted: CellSet, total: i32, source: Source) -> Self {
        match added.is_empty() {
            true => Self { added: subtracted, subtracted: added, total: -total, source },
            false => Self { added, subtracted, total, source },
        }
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.added | self.subtracted
    }

    pub(crate) fn is_difference(&self) -> bool {
        !self.subtracted.is_empty()
    }
}
