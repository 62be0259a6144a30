use std::fmt;

use crate::rules::{GridError, RulesError};

/// Why a puzzle could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseError {
    /// What is wrong.
    pub problem: Problem,
    /// Where, unless it concerns the whole input.
    pub place: Option<Place>,
    /// The rule, member or format that the problem speaks of. It is short, and has no control characters.
    pub name: Option<Box<str>>,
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
    /// The puzzle has other rules or another size: [`variant::parse`](crate::variant::parse) reads it.
    NotClassic,
    /// The puzzle has the named rule, which is not played.
    UnsupportedRule,
    /// The named member states a rule, but stands outside `rules`.
    StrayRule,
    /// The rules make no sense.
    BadRules(RulesError),
    /// The cells do not fit the rules.
    BadGrid(GridError),
    /// A cage names a cell badly, or twice.
    BadCageCell,
    /// A map of regions has no puzzle just before it.
    StrayRegions,
    /// In a grid that is not 9×9, a row is too short or too long.
    SizedRowLength {
        /// The size of the grid.
        size: usize,
        /// The cells in the row.
        found: usize,
    },
    /// A grid that is not 9×9 has too few rows or too many.
    SizedRowCount {
        /// The size of the grid.
        size: usize,
        /// Its rows.
        found: usize,
    },
    /// The named member is one of ours, misspelt.
    UnknownMember,
    /// The named member is missing.
    MissingMember,
    /// The value of the named member makes no sense.
    BadMember,
    /// A row of a table has no puzzle in the column for it.
    MissingPuzzle,
    /// A row's answer is no grid of its puzzle's size.
    BadAnswer,
    /// A field's quote is never closed.
    UnclosedQuote,
    /// Text in the named format is cut or damaged.
    Malformed,
    /// The text is not in the named format, which was asked for.
    OtherFormat,
    /// The format is known, but not the named version or part of it.
    UnsupportedVersion,
    /// A link holds only a name, which the named site alone can resolve.
    NeedsServer,
    /// A packed link has more characters than this limit.
    LinkTooLong(usize),
    /// A sheet has a cell beyond this many columns.
    TooWide(usize),
    /// A gzip file is cut or damaged.
    BadArchive,
    /// A gzip file unpacks to more than this many times its size.
    UnpacksTooLarge(usize),
}

impl Problem {
    pub(super) fn naming(self, name: &str) -> ParseError {
        const MOST_CHARACTERS: usize = 40;
        let name = name.chars().filter(|c| !c.is_control()).take(MOST_CHARACTERS).collect();
        ParseError { name: Some(name), ..self.into() }
    }
}

impl ParseError {
    /// The kind that records give this error.
    #[cfg(feature = "report")]
    pub(crate) fn kind(&self) -> crate::error_kind::ErrorKind {
        use crate::error_kind::ErrorKind;
        match self.problem {
            Problem::Empty | Problem::NoPuzzle => ErrorKind::NoPuzzle,
            Problem::NotText | Problem::UnsupportedWorkbook | Problem::UnsupportedVersion | Problem::NeedsServer => {
                ErrorKind::Unsupported
            }
            Problem::UnsupportedRule | Problem::StrayRule | Problem::NotClassic => ErrorKind::UnsupportedRule,
            Problem::BadRules(RulesError::Size { .. }) => ErrorKind::OtherSize,
            Problem::BadWorkbook | Problem::BadArchive => ErrorKind::Damaged,
            Problem::TooDeep(_)
            | Problem::LineTooLong(_)
            | Problem::WorkbookTooLarge(_)
            | Problem::LinkTooLong(_)
            | Problem::TooWide(_)
            | Problem::UnpacksTooLarge(_) => ErrorKind::TooLarge,
            _ => ErrorKind::BadPuzzle,
        }
    }
}

impl From<Problem> for ParseError {
    fn from(problem: Problem) -> Self {
        Self { problem, place: None, name: None }
    }
}

impl From<RulesError> for ParseError {
    fn from(error: RulesError) -> Self {
        Problem::BadRules(error).into()
    }
}

impl From<GridError> for ParseError {
    fn from(error: GridError) -> Self {
        Problem::BadGrid(error).into()
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column, .. }) = &self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        let name = self.name.as_deref().unwrap_or_default();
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
            Problem::NotClassic => f.write_str("this is not a classic puzzle"),
            Problem::UnsupportedRule => write!(f, "the rule {name:?} is not played"),
            Problem::StrayRule => write!(f, "the member {name:?} must stand within \"rules\""),
            Problem::BadRules(error) => error.fmt(f),
            Problem::BadGrid(error) => error.fmt(f),
            Problem::BadCageCell => write!(f, "the cage's cell {name:?} is no cell, or is there twice"),
            Problem::StrayRegions => f.write_str("these regions follow no puzzle"),
            Problem::SizedRowLength { size, found } => write!(f, "expected {size} cells in the row, found {found}"),
            Problem::SizedRowCount { size, found } => write!(f, "expected {size} rows, found {found}"),
            Problem::UnknownMember => write!(f, "the member {name:?} is misspelt"),
            Problem::MissingMember => write!(f, "the member {name:?} is missing"),
            Problem::BadMember => write!(f, "the value of {name:?} makes no sense"),
            Problem::MissingPuzzle => f.write_str("this row has no puzzle"),
            Problem::BadAnswer => f.write_str("this answer is not a grid"),
            Problem::UnclosedQuote => f.write_str("this quote is never closed"),
            Problem::Malformed => write!(f, "this {name} text is cut or damaged"),
            Problem::OtherFormat => write!(f, "this is not in the format {name}"),
            Problem::UnsupportedVersion => write!(f, "the form {name:?} is not read"),
            Problem::NeedsServer => write!(f, "only the server of {name} has the puzzle of this link"),
            Problem::LinkTooLong(limit) => write!(f, "the link is longer than {limit} characters"),
            Problem::TooWide(limit) => write!(f, "only {limit} columns of a sheet are read"),
            Problem::BadArchive => f.write_str("the gzip file is cut or damaged"),
            Problem::UnpacksTooLarge(limit) => write!(f, "the gzip file unpacks to more than {limit} times its size"),
        }
    }
}

impl std::error::Error for ParseError {}
