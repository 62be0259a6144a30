use std::fmt;

/// Why a puzzle could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseError {
    /// What is wrong.
    pub problem: Problem,
    /// Where, unless it concerns the whole input.
    pub place: Option<Place>,
}

/// A place in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The name of the sheet, in a workbook.
    pub sheet: Option<String>,
    /// The line, or the sheet's row, from 1.
    pub line: u64,
    /// The character in the line, or the sheet's column, from 1.
    pub column: usize,
    /// The line, or the part of a long one around the place. It has no control characters.
    pub excerpt: String,
    /// How many characters of the excerpt come before the place.
    pub offset: usize,
}

/// What is wrong with some input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// There is nothing but white space.
    Empty,
    /// There is text, but no puzzle in it.
    NoPuzzle,
    /// The bytes are not text.
    NotText,
    /// A line of a list is no puzzle.
    NotAPuzzle,
    /// A puzzle on one line has this many cells instead of 81.
    CellCount(usize),
    /// A row has this many cells instead of nine.
    RowLength(usize),
    /// A grid has this many rows instead of nine.
    RowCount(usize),
    /// The cells add up, but one group of them is short and another long.
    UnevenGroups,
    /// A cell holds neither a digit nor a blank.
    BadCell,
    /// Empty rows or columns lie at the grid's edge, and it is not clear which of them belong to it.
    UnclearEdges,
    /// An object holds nine objects, which could be the grid's rows or its columns.
    RowsOrColumns,
    /// A spreadsheet took the 81 digits for a number, and rounded it.
    Rounded,
    /// A player's entry, mark or move does not fit the grid.
    BadProgress,
    /// Our own diagram of a step, which does not tell the givens from the other digits.
    Diagram,
    /// A bracket is never closed.
    Unclosed,
    /// Brackets nest deeper than this limit.
    TooDeep(usize),
    /// A line is longer than this limit, in bytes.
    LineTooLong(usize),
    /// A workbook, unpacked, is larger than this limit, in bytes.
    WorkbookTooLarge(usize),
    /// A ZIP archive that is damaged or is no xlsx or ods workbook.
    BadWorkbook,
    /// A workbook of a kind that is not read: xls, one with a password, or any without the `spreadsheets` feature.
    UnsupportedWorkbook,
}

impl ParseError {
    /// The kind that records give this error.
    #[cfg(feature = "report")]
    pub(crate) fn kind(&self) -> crate::error_kind::ErrorKind {
        use crate::error_kind::ErrorKind;
        match self.problem {
            Problem::Empty | Problem::NoPuzzle => ErrorKind::NoPuzzle,
            Problem::NotText | Problem::UnsupportedWorkbook => ErrorKind::Unsupported,
            Problem::BadWorkbook => ErrorKind::Damaged,
            Problem::TooDeep(_) | Problem::LineTooLong(_) | Problem::WorkbookTooLarge(_) => ErrorKind::TooLarge,
            _ => ErrorKind::BadPuzzle,
        }
    }
}

impl From<Problem> for ParseError {
    fn from(problem: Problem) -> Self {
        Self { problem, place: None }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column, .. }) = &self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        match self.problem {
            Problem::Empty => f.write_str("the input is empty"),
            Problem::NoPuzzle => f.write_str("no puzzle was found"),
            Problem::NotText => f.write_str("the input is not text"),
            Problem::NotAPuzzle => f.write_str("this line is not a puzzle"),
            Problem::CellCount(found) => write!(f, "expected 81 cells, found {found}"),
            Problem::RowLength(found) => write!(f, "expected 9 cells in the row, found {found}"),
            Problem::RowCount(found) => write!(f, "expected 9 rows, found {found}"),
            Problem::UnevenGroups => f.write_str("the groups of cells differ in length"),
            Problem::BadCell => f.write_str("expected a digit or a blank"),
            Problem::UnclearEdges => f.write_str("empty rows or columns hide where the grid starts"),
            Problem::RowsOrColumns => f.write_str("these objects could be rows or columns"),
            Problem::Rounded => f.write_str("a spreadsheet rounded the puzzle as a number"),
            Problem::BadProgress => f.write_str("an entry, mark or move does not fit the grid"),
            Problem::Diagram => f.write_str("this is the diagram of a step, not a puzzle"),
            Problem::Unclosed => f.write_str("this bracket is never closed"),
            Problem::TooDeep(limit) => write!(f, "brackets nest more than {limit} deep"),
            Problem::LineTooLong(limit) => write!(f, "the line is longer than {limit} bytes"),
            Problem::WorkbookTooLarge(limit) => write!(f, "the workbook unpacks to more than {limit} bytes"),
            Problem::BadWorkbook => f.write_str("the archive is damaged or is no workbook"),
            Problem::UnsupportedWorkbook => f.write_str("this kind of workbook is not read"),
        }
    }
}

impl std::error::Error for ParseError {}
