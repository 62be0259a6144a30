//! Links that open a position on another site.

use super::{coach, fpuzzles, sudokuwiki};
use crate::format::Dialect;
use crate::rules::Puzzle;

/// A site that a position can be opened on.
///
/// ```
/// use sudokulens::{format::Site, variant};
///
/// let puzzle = variant::parse(b"2x3:a5d4_6a5g4_2g5a3_6d2a").remove(0)?;
/// let link = Site::FPuzzles.link(&puzzle).ok_or("no link")?;
/// assert_eq!(variant::parse(link.as_bytes()), [Ok(puzzle)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Site {
    /// sudoku.coach, for classic puzzles.
    SudokuCoach,
    /// SudokuWiki's solver, for classic puzzles.
    SudokuWiki,
    /// SudokuPad, for any but a samurai.
    SudokuPad,
    /// f-puzzles, for any but a samurai.
    FPuzzles,
}

impl Site {
    pub(crate) const ALL: [Self; 4] = [Self::SudokuCoach, Self::SudokuWiki, Self::SudokuPad, Self::FPuzzles];

    /// Its name in options and records.
    pub const fn id(self) -> &'static str {
        self.format().id()
    }

    pub(crate) const fn name(self) -> &'static str {
        self.format().name()
    }

    /// A link to the position, with its entries and marks, unless the site cannot be told its rules.
    pub fn link(self, puzzle: &Puzzle) -> Option<String> {
        Some(match self {
            Self::SudokuCoach => format!("https://sudoku.coach/en/solver/{}", coach::write(puzzle)?),
            Self::SudokuWiki => format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", sudokuwiki::write(puzzle)?),
            // In a path, a server may turn `//` into `/`.
            Self::SudokuPad => {
                format!("https://sudokupad.app/fpuzzles{}", fpuzzles::payload(puzzle)?.replace('/', "%2F"))
            }
            Self::FPuzzles => format!("https://f-puzzles.com/?load={}", fpuzzles::payload(puzzle)?),
        })
    }

    const fn format(self) -> Dialect {
        match self {
            Self::SudokuCoach => Dialect::SudokuCoach,
            Self::SudokuWiki => Dialect::SudokuWiki,
            Self::SudokuPad => Dialect::SudokuPad,
            Self::FPuzzles => Dialect::FPuzzles,
        }
    }
}
