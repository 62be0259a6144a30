//! The kinds and the size of the puzzles to make.

use std::fmt;

use crate::rules::{Cage, Kind, MAX_SIZE, MIN_SIZE, Rules, RulesError};

/// The kinds and the size of new puzzles. Each puzzle gets regions and cages of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variety {
    /// The houses that all the puzzles share. A jigsaw has its rows here in place of regions.
    pub(super) houses: Rules,
    pub(super) jigsaw: bool,
    pub(super) killer: bool,
}

/// Why no puzzle is of some kinds and size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VarietyError {
    /// The size does not suit the boxes or the windows.
    Rules(RulesError),
    /// A samurai was asked for with regions, or with other boxes than 3×3.
    Samurai,
    /// A box's shape was given for a jigsaw, or for another size.
    Boxes,
}

impl Variety {
    /// Puzzles of all these kinds at once, with `size` digits. Without `boxes` (rows and columns), those of
    /// [`Rules::sized`].
    pub fn new(kinds: &[Kind], size: u8, boxes: Option<(u8, u8)>) -> Result<Self, VarietyError> {
        let [diagonal, windoku, jigsaw, killer, samurai] =
            [Kind::Diagonal, Kind::Windoku, Kind::Jigsaw, Kind::Killer, Kind::Samurai]
                .map(|kind| kinds.contains(&kind));
        let side = usize::from(size);
        let mut houses = match boxes.map(|(rows, columns)| (usize::from(rows), usize::from(columns))) {
            _ if !(MIN_SIZE..=MAX_SIZE).contains(&size) => return Err(RulesError::Size { size: side }.into()),
            Some((rows, columns)) if jigsaw || rows * columns != side => return Err(VarietyError::Boxes),
            Some((rows, columns)) => Rules::boxed(rows, columns)?,
            None if jigsaw => Rules::jigsaw((0..side * side).map(|place| place / side))?,
            None => Rules::sized(side)?,
        };
        if samurai {
            houses = houses.is_classic().then(Rules::samurai).ok_or(VarietyError::Samurai)?;
        }
        if diagonal {
            houses = houses.with_diagonals();
        }
        if windoku {
            houses = houses.with_windows()?;
        }
        Ok(Self { houses, jigsaw, killer })
    }

    /// Whether these are plain 9×9 puzzles.
    pub fn is_classic(&self) -> bool {
        self.houses.is_classic() && !self.killer
    }

    /// Rules of these kinds, to ask which techniques apply.
    pub(super) fn example(&self) -> Rules {
        let cage = self.killer.then(|| Cage::new(self.houses.cells().first(), Some(1)));
        self.houses.with_cages(cage).unwrap_or_else(|_| self.houses.clone())
    }
}

impl From<RulesError> for VarietyError {
    fn from(error: RulesError) -> Self {
        Self::Rules(error)
    }
}

impl fmt::Display for VarietyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(error) => error.fmt(f),
            Self::Samurai => f.write_str("a samurai is made of 9×9 grids with boxes"),
            Self::Boxes => f.write_str("a box has as many cells as there are digits, and a jigsaw has no boxes"),
        }
    }
}

impl std::error::Error for VarietyError {}
