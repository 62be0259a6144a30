//! What the caller knows of an input before it is read.

use crate::rules::{Rules, RulesError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    /// The one format to read. Anything else is then an error.
    pub(crate) from: Option<Dialect>,
    /// The rows and columns of a box, where the input does not say.
    pub(crate) boxes: Option<(u8, u8)>,
    /// Whether each item of a table carries its row.
    pub(crate) keeps_rows: bool,
}

/// A format that can be asked for by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "most are named for their programs")]
pub enum Dialect {
    /// Lines and grids as people type them.
    Text,
    Csv,
    Json,
    FPuzzles,
    SudokuPad,
    SudokuCoach,
    SudokuWiki,
    OpenSudoku,
    LibreSudoku,
    /// The killer strings of SumoCue and JSudoku.
    Killer,
    Solo,
}

impl Settings {
    pub(super) fn allows(&self, dialect: Dialect) -> bool {
        self.from.is_none_or(|from| from == dialect)
    }

    /// The rules of a grid that says nothing of its boxes.
    pub(crate) fn plain_rules(&self, size: usize) -> Result<Rules, RulesError> {
        match self.boxes.map(|(rows, columns)| (usize::from(rows), usize::from(columns))) {
            Some((rows, columns)) if rows * columns == size => Rules::boxed(rows, columns),
            _ => Rules::sized(size),
        }
    }
}

impl Dialect {
    pub(crate) const ALL: [Self; 11] = [
        Self::Text,
        Self::Csv,
        Self::Json,
        Self::FPuzzles,
        Self::SudokuPad,
        Self::SudokuCoach,
        Self::SudokuWiki,
        Self::OpenSudoku,
        Self::LibreSudoku,
        Self::Killer,
        Self::Solo,
    ];

    pub(crate) const fn id(self) -> &'static str {
        self.id_and_name().0
    }

    pub(super) const fn name(self) -> &'static str {
        self.id_and_name().1
    }

    const fn id_and_name(self) -> (&'static str, &'static str) {
        match self {
            Self::Text => ("text", "text"),
            Self::Csv => ("csv", "CSV"),
            Self::Json => ("json", "JSON"),
            Self::FPuzzles => ("f-puzzles", "f-puzzles"),
            Self::SudokuPad => ("sudokupad", "SudokuPad"),
            Self::SudokuCoach => ("sudoku-coach", "sudoku.coach"),
            Self::SudokuWiki => ("sudokuwiki", "SudokuWiki"),
            Self::OpenSudoku => ("opensudoku", "OpenSudoku"),
            Self::LibreSudoku => ("libresudoku", "LibreSudoku"),
            Self::Killer => ("killer", "SumoCue"),
            Self::Solo => ("solo", "Solo"),
        }
    }
}
